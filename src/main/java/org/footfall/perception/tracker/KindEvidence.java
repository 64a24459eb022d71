package org.footfall.perception.tracker;

import java.util.List;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.footfall.track.Kind;

/** Tells vehicles apart. One with somebody close behind it is a cart, unless it is as large as a wheelchair. */
final class KindEvidence {
    /** Half the length plus half the width, in metres. Wheelchairs are about 1.05 by 0.65 m, and most carts smaller. */
    private static final double LARGEST_CART = 0.79;

    private static final double ARM_REACH = 0.65;
    private static final double MOVING = 0.3;

    private int rolling;
    private int pushed;
    private double size;

    static void weigh(List<Target> targets, CellList cells) {
        for (Target target : targets) {
            Belief front = target.belief;
            if (target.isVehicle() && front.speed() > MOVING) {
                boolean found = false;
                for (int k = cells.near(front.x(), front.y(), front.outline().length() + ARM_REACH) - 1; k >= 0; k--) {
                    found |= isBehind(front, targets.get(cells.found(k)).belief);
                }
                target.kind.rolling++;
                target.kind.pushed += found ? 1 : 0;
                target.kind.size += front.outline().length() + front.outline().width();
            }
        }
    }

    private static boolean isBehind(Belief front, Belief other) {
        double dx = front.x() - other.x();
        double dy = front.y() - other.y();
        return dx * front.vx() + dy * front.vy() > 0.75 * front.speed() * Plane.length(dx, dy);
    }

    void add(KindEvidence other) {
        rolling += other.rolling;
        pushed += other.pushed;
        size += other.size;
    }

    Kind verdict() {
        return pushed >= 0.25 * rolling && size <= LARGEST_CART * rolling ? Kind.CART : Kind.WHEELCHAIR;
    }
}
