package org.footfall.track;

import java.util.List;
import org.footfall.math.Point;

/**
 * All that is believed about one person's interest at one tick.
 *
 * @param shares every target that was considered; empty unless details were asked for
 * @param ahead where the person is expected in 1, 2 and 3 s; empty likewise, and under the paper's method
 */
public record Outlook(Interest leading, List<Share> shares, List<Point> ahead) {
    /** One target's probability by each primitive, and all of them fused. */
    public record Share(String target, double approach, double proximity, double follow, double fused) {}
}
