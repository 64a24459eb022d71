/** The type by which programs hand a recording to {@code Footfall.track}. The readers are in {@code sensor.recording}. */
@NullMarked
package org.footfall.recording;

import org.jspecify.annotations.NullMarked;
