package org.footfall.scan;

import org.footfall.math.Pose;

/** Where a scanner that moves was said to be on the floor, at the first beam of a sweep and at the last. */
public record Odometry(Pose first, Pose last) {}
