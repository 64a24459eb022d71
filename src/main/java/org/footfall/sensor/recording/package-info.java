/** Recorded scans: MCAP files and ROS bags, read in order of time and with their stamps mended. */
@NullMarked
package org.footfall.sensor.recording;

import org.jspecify.annotations.NullMarked;
