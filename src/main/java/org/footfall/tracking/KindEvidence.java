package org.footfall.tracking;

import java.util.List;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.footfall.track.Kind;

/** Tells kinds apart. A solid body too large for a person is on wheels; with somebody close behind, it is a cart. */
final class KindEvidence {
    private static final double LARGEST_PERSON = 0.72;
    private static final double ARM_REACH = 1.1;
    private static final double MOVING = 0.3;

    private int sightings;
    private int large;
    private int rolling;
    private int pushed;

    void weigh(Cluster cluster) {
        sightings++;
        large += cluster.solidDiameter > LARGEST_PERSON ? 1 : 0;
    }

    static void weighPushers(List<Target> targets) {
        CellList cells = Target.index(targets);
        for (Target target : targets) {
            Motion front = target.motion();
            KindEvidence evidence = target.kind();
            if (evidence.isOnWheels() && front.speed() > MOVING) {
                boolean found = false;
                for (int k = cells.near(front.x(), front.y(), ARM_REACH) - 1; k >= 0; k--) {
                    found |= isBehind(front, targets.get(cells.found(k)).motion());
                }
                evidence.rolling++;
                evidence.pushed += found ? 1 : 0;
            }
        }
    }

    private static boolean isBehind(Motion front, Motion other) {
        double dx = front.x() - other.x();
        double dy = front.y() - other.y();
        return dx * front.vx() + dy * front.vy() > 0.8 * front.speed() * Plane.length(dx, dy);
    }

    boolean isOnWheels() {
        return large > 0.25 * sightings;
    }

    Kind verdict() {
        return !isOnWheels() ? Kind.PERSON : pushed > 0.5 * rolling ? Kind.CART : Kind.WHEELCHAIR;
    }
}
