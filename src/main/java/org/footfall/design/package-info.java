/** Searches for better places for exhibits and scanners. */
@NullMarked
package org.footfall.design;

import org.jspecify.annotations.NullMarked;
