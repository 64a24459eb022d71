/** Turns a floor plan, as DXF, WKT or a ROS map, into a scenario. */
@NullMarked
package org.footfall.plan;

import org.jspecify.annotations.NullMarked;
