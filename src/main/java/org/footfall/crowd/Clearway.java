package org.footfall.crowd;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Walls;

/**
 * Takes turns where shuffling aside does not do, as when vehicles meet at a narrow door. In each jam, the mover that has
 * been held longest gets a {@link Claim}. The others leave that stretch, and wait beside it until the turn is over.
 */
final class Clearway {
    static double TICKS_FOR_A_VEHICLE = Tune.get("TV", 30);
    static double TICKS_FOR_A_PERSON = Tune.get("TP", 100);
    static double JAM_RADIUS = Tune.get("JR", 5);
    static double WAITING_BAND = Tune.get("BAND", 0.6);
    private static final int DIRECTIONS = 16;
    private static final double[] DISTANCES = {0.5, 1, 1.8};
    private static final int TICKS_BETWEEN_LOOKS = 6;

    private final Walls walls;
    private final Snapshot frozen;
    private final List<Claim> claims = new ArrayList<>();

    Clearway(Walls walls, Snapshot frozen) {
        this.walls = walls;
        this.frozen = frozen;
    }

    /** Whether a newcomer would stand in somebody's claim. */
    boolean forbids(Mover newcomer) {
        return claims.stream().anyMatch(claim -> claim.gap(newcomer, newcomer.position()) < WAITING_BAND);
    }

    /** Call once the state is frozen, before anybody plans a step. */
    void enforce(long tick) {
        grant();
        claims.removeIf(claim -> {
            claim.update();
            claim.owner.precedence.goFirst();
            boolean over = claim.isOver(clear(claim, tick));
            if (over) {
                claim.owner.precedence.endTurn((int) claim.owner.dice.between(20, 120));
            }
            return over;
        });
    }

    private void grant() {
        List<Mover> jammed = new ArrayList<>();
        for (int i = 0; i < frozen.size; i++) {
            Mover mover = frozen.movers[i];
            boolean due = mover.isVehicle()
                    ? mover.precedence.ticksSinceTurn() > TICKS_FOR_A_VEHICLE
                    : Math.min(mover.precedence.ticksSinceTurn(), mover.precedence.ticksAtAStandstill()) > TICKS_FOR_A_PERSON;
            if (due && mover.wantedSpeed() > 0) {
                jammed.add(mover);
            }
        }
        jammed.sort(Comparator.comparingInt(mover -> -mover.precedence.ticksSinceTurn()));
        for (Mover mover : jammed) {
            Navigator navigator = mover.navigator;
            if (navigator != null && claims.stream().allMatch(claim -> claim.owner.position().distance(mover.position()) > JAM_RADIUS)) {
                claims.add(new Claim(mover, navigator));
            }
        }
    }

    /** Sends others out of a claim, and says whether there were none. */
    private boolean clear(Claim claim, long tick) {
        Mover owner = claim.owner;
        List<Mover> near = new ArrayList<>();
        for (int k = frozen.cells.near(owner.x, owner.y, JAM_RADIUS) - 1; k >= 0; k--) {
            near.add(frozen.movers[frozen.cells.found(k)]);
        }
        boolean clear = true;
        for (Mover other : near) {
            double gap = claim.gap(other, other.position());
            if (other == owner || other == owner.hitch || other.ticksOutside > 0 || gap > WAITING_BAND || other.precedence.isFirst() || !claim.isInSightOf(other, walls)) {
                continue;
            }
            Mover steering = other.isPusher() ? Objects.requireNonNull(other.hitch) : other;
            if (claim.isLedBy(steering)) {
                other.precedence.borrow(owner.precedence.rank());
            } else if (gap < 0) {
                clear = false;
                if (!other.precedence.isYielding() || (tick + other.id) % TICKS_BETWEEN_LOOKS == 0) {
                    evict(other, claim, near);
                }
            } else if (!other.isPusher() && claim.gap(other, other.position().plus(other.wantX / 10, other.wantY / 10)) < gap) {
                other.precedence.waits = true;
            }
        }
        return clear;
    }

    /** Picks a way out: well clear of the claim if it can be, near, and past as few bodies as possible. */
    private void evict(Mover mover, Claim claim, List<Mover> near) {
        double best = Double.NEGATIVE_INFINITY;
        double turn = mover.dice.uniform();
        for (int k = 0; k < DIRECTIONS; k++) {
            double alongX = FastMath.cos(Plane.TURN * (k + turn) / DIRECTIONS);
            double alongY = FastMath.sin(Plane.TURN * (k + turn) / DIRECTIONS);
            for (double distance : DISTANCES) {
                Point spot = mover.position().plus(distance * alongX, distance * alongY);
                Segment path = new Segment(mover.position().plus(0.3 * alongX, 0.3 * alongY), spot);
                if (!walls.isPassable(new Segment(mover.position(), spot), 0) || !walls.isPassable(path, 0.9 * mover.radius)) {
                    break;
                }
                double score = Math.min(0.3, claim.gap(mover, spot)) - 0.1 * distance + 0.25 * Math.min(2.5, claim.owner.position().distance(spot)) - obstruction(mover, path, claim, near);
                score += mover.isVehicle() ? 0.2 * Math.abs(alongX * mover.headingX + alongY * mover.headingY) : 0;
                score += mover.precedence.isYielding() ? 0.1 * (alongX * mover.precedence.yieldX + alongY * mover.precedence.yieldY) : 0;
                if (score > best) {
                    best = score;
                    chosenX = alongX;
                    chosenY = alongY;
                }
            }
        }
        if (best > Double.NEGATIVE_INFINITY) {
            mover.precedence.yieldTo(claim.owner.precedence.rank() + 1, chosenX, chosenY);
        }
    }

    private double chosenX;
    private double chosenY;

    private static double obstruction(Mover mover, Segment path, Claim claim, List<Mover> near) {
        double cost = 0;
        for (Mover other : near) {
            if (other != mover && other != mover.hitch && path.distance(other.axis()) < mover.radius + other.radius) {
                cost += other == claim.owner ? 3 : other.isVehicle() ? 0.35 : 0.15;
            }
        }
        return cost;
    }
}
