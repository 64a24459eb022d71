package org.footfall.tracking;

import java.util.List;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.footfall.track.Kind;

/**
 * Tells kinds apart by shape and motion. A convex body that is too large for a person, or long in the direction in which
 * it moves, is on wheels. With somebody close behind it is a cart, unless it is as wide as a wheelchair.
 */
final class KindEvidence {

    /** A body on the move that is this long and wide is no person. */
    private static final double LONG = 0.58;

    private static final double WIDE = 0.38;
    private static final double WIDEST_CART = 0.68;

    /** Of its recent views, this share must look large. */
    private static final double SHARE = 0.29;

    private static final double ARM_REACH = 1.15;
    private static final double MOVING = 0.3;
    private static final int TICKS_OF_MEMORY = 40;

    /** Legs and arms can span as much as a vehicle, but have no unbroken piece this large. */
    private static final double PIECE = 0.48;

    private int sightings;
    private int large;
    private double largeLately;
    private double largestPiece;
    private int rolling;
    private int pushed;
    private double widths;

    void weigh(Cluster cluster, Pieces pieces, Footprint.Fit fit, double speed) {
        double piece = pieces.split(cluster.points).stream()
                .mapToDouble(points -> new Cluster(cluster.cloud, points).diameter())
                .max()
                .orElse(0);
        largestPiece += (piece - largestPiece) / Math.min(++sightings, TICKS_OF_MEMORY);
        boolean elongated =
                speed > MOVING && fit.length() > LONG && fit.width() > WIDE && cluster.dents() < 2 * Sizes.SOLID;
        boolean isLarge = piece > PIECE && (elongated || Sizes.looksLikeAVehicle(cluster));
        // A small view of a large body says nothing, but a full view that is not convex speaks against it.
        if (isLarge || !isOnWheels() || cluster.dents() > 2 * Sizes.SOLID || speed > MOVING) {
            largeLately += ((isLarge ? 1 : 0) - largeLately) / Math.min(sightings, TICKS_OF_MEMORY);
        }
        large += isOnWheels() ? 1 : 0;
    }

    /** Its parts have just been found to be one large body. */
    void grow() {
        largeLately = Math.max(largeLately, 2 * SHARE);
    }

    static void weighPushers(List<Target> targets) {
        CellList cells = Target.index(targets);
        for (Target target : targets) {
            Motion front = target.guess();
            KindEvidence evidence = target.kind();
            if (evidence.isOnWheels() && front.speed() > MOVING) {
                boolean found = false;
                for (int k = cells.near(front.x(), front.y(), ARM_REACH) - 1; k >= 0; k--) {
                    found |= isBehind(front, targets.get(cells.found(k)).guess());
                }
                evidence.rolling++;
                evidence.pushed += found ? 1 : 0;
                evidence.widths += target.footprint().width();
            }
        }
    }

    private static boolean isBehind(Motion front, Motion other) {
        double dx = front.x() - other.x();
        double dy = front.y() - other.y();
        return dx * front.vx() + dy * front.vy() > 0.75 * front.speed() * Plane.length(dx, dy);
    }

    boolean isOnWheels() {
        return largeLately > SHARE;
    }

    boolean hasOnlyLegs() {
        return largestPiece < Sizes.LEG;
    }

    Kind verdict() {
        if (large <= 0.4 * sightings) {
            return Kind.PERSON;
        }
        return pushed > 0.4 * rolling && widths < (WIDEST_CART + 0.06) * rolling ? Kind.CART : Kind.WHEELCHAIR;
    }
}
