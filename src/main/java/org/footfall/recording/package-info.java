/** Recorded scans: ROS 1 bags and ROS 2 sqlite3 bags. */
@NullMarked
package org.footfall.recording;

import org.jspecify.annotations.NullMarked;
