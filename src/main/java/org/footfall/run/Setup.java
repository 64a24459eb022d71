package org.footfall.run;

import org.footfall.site.Site;
import org.jspecify.annotations.Nullable;

/**
 * What perception is told besides its input.
 *
 * @param side of a square as large as the floor, in metres
 */
record Setup(@Nullable Site site, double side, RunOptions options) {}
