package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.footfall.math.Plane;
import org.footfall.site.Door;
import org.jspecify.annotations.Nullable;

/**
 * Undoes deadlocks. Somebody who is held up asks those of lower rank who block the way to step aside. They ask those
 * behind them in turn. What that does not undo is left to the {@link Clearway}.
 */
final class RightOfWay {
    private static final int TICKS_BEFORE_ASKING = 10;
    private static final int TICKS_BEFORE_ASKING_A_QUEUE = 30;
    private static final double OPPOSED = 0.5;

    private static final double ASKING_GAP = 0.3;
    private static final double QUEUE_GAP = 0.5;
    private static final double YIELDING_SPEED = 0.6;

    private record Request(Mover of, boolean byOwnVehicle, long rank, double directionX, double directionY) {}

    private final Surroundings around;
    private final List<Request> requests = new ArrayList<>();

    RightOfWay(Surroundings around) {
        this.around = around;
    }

    /** Replaces the wish of somebody who is yielding. */
    static void obey(Mover mover) {
        if (mover.precedence.isYielding()) {
            mover.want(YIELDING_SPEED * mover.precedence.yieldX, YIELDING_SPEED * mover.precedence.yieldY);
        } else if (mover.precedence.waits) {
            mover.want(0, 0);
        }
    }

    /** Whether somebody close ahead is bound the same way. */
    boolean isQueueing(Mover mover) {
        double wanted = mover.wantedSpeed();
        for (int k = around.wallCount; k < around.count && around.leastGap < QUEUE_GAP; k++) {
            double ahead = around.ahead(k, mover.wantX, mover.wantY);
            if (Math.min(QUEUE_GAP - around.gap[k], ahead - wanted / 2) > 0) {
                CrowdState.Still other = around.still(k);
                if (around.mover(k) != mover.hitch
                        && around.ahead(k, other.wantX, other.wantY) > 0.3 * other.wantedSpeed()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Looks at the surroundings of a mover that has just planned its step. */
    void consider(Mover mover) {
        Precedence own = mover.precedence;
        double wanted = mover.wantedSpeed();
        Precedence standing = mover.isPusher() ? Objects.requireNonNull(mover.hitch).precedence : own;
        if (wanted == 0 || !standing.mayAsk() || own.ticksHeld < (standing.isYielding() ? 4 : TICKS_BEFORE_ASKING)) {
            return;
        }
        boolean insists =
                standing.isFirst() || standing.isYielding() || own.ticksAtAStandstill() > TICKS_BEFORE_ASKING_A_QUEUE;
        double alongX = mover.wantX / wanted;
        double alongY = mover.wantY / wanted;
        for (int k = around.wallCount; k < around.count; k++) {
            Mover other = around.mover(k);
            boolean opposed = isOpposed(mover, around.still(k), other.exit);
            if ((opposed || insists) && isInTheWay(mover, k, around.ahead(k, alongX, alongY))) {
                own.ticksOpposed +=
                        opposed && !own.isYielding() && around.still(k).wantedSpeed() > 0 ? 1 : 0;
                // Away and to the side that it is on, with some chance in it to break symmetries.
                double side = Math.copySign(0.7, around.left(k, alongX, alongY));
                double awayX = around.towardX[k] - side * alongY + 0.4 * mover.dice.gaussian();
                double awayY = around.towardY[k] + side * alongX + 0.4 * mover.dice.gaussian();
                double length = Plane.length(awayX, awayY);
                requests.add(new Request(other, other == mover.hitch, standing.rank(), awayX / length, awayY / length));
            }
        }
    }

    /** A vehicle that has been held for long needs room on all sides to manoeuvre. */
    private boolean isInTheWay(Mover mover, int k, double ahead) {
        int held = mover.precedence.ticksHeld;
        if (around.mover(k) == mover.hitch) {
            return mover.isVehicle() && around.gap[k] < 0.05 && (ahead > 0.5 || held > 20);
        }
        return around.gap[k] < ASKING_GAP && (ahead > 0 || (mover.isVehicle() && held > 30));
    }

    /** Standing, or bound the other way. Those who are bound the same way, or out of one door, sort themselves out. */
    private static boolean isOpposed(Mover mover, CrowdState.Still other, @Nullable Door otherExit) {
        boolean sameDoor =
                !mover.isVehicle() && other.wantedSpeed() > 0 && mover.exit != null && mover.exit.equals(otherExit);
        double agreement = other.wantX * mover.wantX + other.wantY * mover.wantY;
        return agreement <= -OPPOSED * other.wantedSpeed() * mover.wantedSpeed() && !other.isYielding && !sameDoor;
    }

    /** Answers this step's requests, after everybody has planned from the same state. */
    void settle() {
        for (Request request : requests) {
            Mover asked = request.of().isPusher() ? Objects.requireNonNull(request.of().hitch) : request.of();
            boolean idle = asked.wantedSpeed() == 0 && !asked.precedence.isYielding();
            boolean outranked =
                    idle || request.rank() + (asked.precedence.isYielding() ? 1 : -1) < asked.precedence.rank();
            if (outranked && !request.byOwnVehicle()) {
                asked.precedence.yieldTo(request.rank(), request.directionX(), request.directionY());
            }
            // A pusher lets go of the handle for a moment, since the vehicle may be unable to move.
            if (request.of().isPusher() && (outranked || request.byOwnVehicle())) {
                request.of().precedence.yieldTo(request.rank(), request.directionX(), request.directionY());
            }
        }
        requests.clear();
    }
}
