/** Searches for better places for exhibits and scanners. */
@NullMarked
package org.footfall.study.optimize;

import org.jspecify.annotations.NullMarked;
