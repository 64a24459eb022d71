/** What only the simulator knows: bodies with their shapes. Perception never imports this package. */
@NullMarked
package org.footfall.truth;

import org.jspecify.annotations.NullMarked;
