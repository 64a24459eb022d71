/** Small algorithms that several stages share. */
@NullMarked
package org.footfall.math;

import org.jspecify.annotations.NullMarked;
