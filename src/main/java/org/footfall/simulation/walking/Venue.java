package org.footfall.simulation.walking;

import java.util.List;
import org.footfall.site.Walls;

/** What the rules of traffic can see: the walls, the narrow places between them, and who is where. */
record Venue(Walls walls, Narrows narrows, CrowdState crowd) {
    private static final double NEAR = 4;

    List<Mover> near(Member member) {
        return crowd.near(member.mover.x, member.mover.y, NEAR);
    }
}
