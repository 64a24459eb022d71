/** How bodies get to where they are sent: routes, steering, contact, turns at narrow passages, and yielding. */
@NullMarked
package org.footfall.simulation.walking;

import org.jspecify.annotations.NullMarked;
