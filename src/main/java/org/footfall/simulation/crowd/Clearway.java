package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.footfall.site.Walls;

/**
 * Takes turns where shuffling aside does not do, as when vehicles meet at a narrow door. In each jam, the mover that has
 * been held longest gets a {@link Reservation}. The others leave that stretch, and wait beside it until the turn is over.
 */
final class Clearway {
    private static final int TICKS_FOR_A_VEHICLE = 30;
    private static final int TICKS_FOR_A_PERSON = 100;
    private static final int TICKS_OPPOSED = 3;

    /** Away from walls people get round a vehicle, and a turn would only make a jam of those who wait for it. */
    private static final int TICKS_IN_THE_OPEN = 120;

    private static final double OPEN_FLOOR = 1;
    private static final double JAM_RADIUS = 5;
    private static final double WAITING_BAND = 0.45;
    private static final int TICKS_BETWEEN_LOOKS = 6;

    private final Walls walls;
    private final CrowdState frozen;
    private final List<Reservation> claims = new ArrayList<>();

    Clearway(Walls walls, CrowdState frozen) {
        this.walls = walls;
        this.frozen = frozen;
    }

    /** Whether a newcomer would stand in somebody's claim. */
    boolean forbids(Mover newcomer) {
        return !claims.isEmpty()
                && claims.stream().anyMatch(claim -> claim.gap(newcomer, newcomer.position()) < WAITING_BAND);
    }

    /** Call once the state is frozen, before anybody plans a step. */
    void enforce(long tick) {
        grant();
        for (Reservation claim : List.copyOf(claims)) {
            claim.update();
            claim.owner.precedence.goFirst();
            List<Mover> near = near(claim.owner);
            if (claim.isOver(clear(claim, near, tick))) {
                claim.owner.precedence.endTurn((int) claim.owner.dice.between(20, 120));
                claims.remove(claim);
                claim.passOn(near).ifPresent(claims::add);
            }
        }
    }

    private void grant() {
        List<Mover> jammed = new ArrayList<>();
        for (int i = 0; i < frozen.size; i++) {
            Mover mover = frozen.movers[i];
            if (isJammed(mover) && mover.wantedSpeed() > 0) {
                jammed.add(mover);
            }
        }
        jammed.sort(Comparator.comparingInt(mover -> -mover.precedence.ticksSinceTurn()));
        for (Mover mover : jammed) {
            Navigator navigator = mover.navigator;
            if (navigator != null
                    && claims.stream()
                            .allMatch(claim -> claim.owner.position().distance(mover.position()) > JAM_RADIUS)) {
                claims.add(new Reservation(mover, navigator, 1));
            }
        }
    }

    /** People in an ordinary queue are slow for a long time, so they need more than slowness to get a turn. */
    private boolean isJammed(Mover mover) {
        Precedence own = mover.precedence;
        if (mover.isVehicle()) {
            return own.ticksSinceTurn() > TICKS_FOR_A_VEHICLE
                    && (own.ticksSinceTurn() > TICKS_IN_THE_OPEN || walls.clearance(mover.x, mover.y) <= OPEN_FLOOR);
        }
        return own.ticksOpposed > TICKS_OPPOSED
                || Math.min(own.ticksSinceTurn(), own.ticksAtAStandstill()) > TICKS_FOR_A_PERSON;
    }

    private List<Mover> near(Mover owner) {
        List<Mover> near = new ArrayList<>();
        for (int k = frozen.cells.near(owner.x, owner.y, JAM_RADIUS) - 1; k >= 0; k--) {
            near.add(frozen.movers[frozen.cells.found(k)]);
        }
        return near;
    }

    /** Sends others out of a claim, and says whether there were none. */
    private boolean clear(Reservation claim, List<Mover> near, long tick) {
        Mover owner = claim.owner;
        boolean clear = true;
        for (Mover other : near) {
            double gap = claim.gap(other, other.position());
            if (other == owner
                    || other == owner.hitch
                    || other.ticksOutside > 0
                    || gap > WAITING_BAND
                    || other.precedence.isFirst()
                    || !claim.isInSightOf(other, walls)) {
                continue;
            }
            Mover steering = other.isPusher() ? Objects.requireNonNull(other.hitch) : other;
            if (claim.isLedBy(steering) || claim.isSharedBy(steering)) {
                other.precedence.borrow(owner.precedence.rank());
            } else if (gap < 0) {
                clear = false;
                if (!other.precedence.isYielding() || (tick + other.id) % TICKS_BETWEEN_LOOKS == 0) {
                    new Eviction(other, claim, near, walls).carryOut();
                }
            } else if (!other.isPusher()
                    && claim.gap(other, other.position().plus(other.wantX / 10, other.wantY / 10)) < gap) {
                other.precedence.waits = true;
            }
        }
        return clear;
    }
}
