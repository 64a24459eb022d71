package org.footfall.tracking;

import java.util.List;
import java.util.Objects;
import org.footfall.math.CellList;
import org.footfall.math.Point;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** One body that the tracker believes in, or is about to: its estimate, its footprint, and the record of its sightings. */
final class Target {
    /** Clutter does not travel. */
    private static final double TRAVEL_TO_CONFIRM = 0.45;

    private static final int HITS_TO_CONFIRM = 4;
    private static final int POINTS_TO_CONFIRM = 4;

    /** Somebody who is first seen standing must be seen for longer, and hide something that was seen before. */
    private static final int HITS_TO_CONFIRM_STILL = 15;

    private static final int MISSES_WHILE_TENTATIVE = 3;
    private static final int MISSES_IN_PLAIN_VIEW = 4;
    private static final int MISSES_WHILE_MOVING = 13;

    /** Somebody who stands behind others is waited for this long. */
    private static final int MISSES_WHILE_STANDING = 90 * Ticks.PER_SECOND;

    private static final double STANDING = 0.25;
    private static final double SPECK = 0.05;

    /** A vehicle's footprint grows only from a cluster with less than this share of dents, so it takes in no pusher. */
    private static final double GROW = 0.091;

    private static final double GATE = 0.015;
    private static final double MOST_GATE = 0.27;

    /** How much evidence makes a confirmed target a part of another. An old one needs more. */
    private static final double AS_A_PART = 6.22;

    /** What has never travelled, or a cart that nobody attends, is furniture after this long. */
    private static final int TICKS_TO_BE_FURNITURE = 30 * Ticks.PER_SECOND;

    final long born;
    final History history;

    private final Point birthplace;
    private final Footprint footprint = new Footprint();
    private final KindEvidence kind = new KindEvidence();
    private Motion motion;
    private Motion guess;
    private @Nullable Cluster sighting;
    private long tick;
    private int solidHits;
    private int occludingHits;
    private int misses;

    private int missesInPlainView;
    private int ticksUnattended;
    private double asAPart;
    private boolean travelled;
    private boolean confirmed;
    private boolean absorbed;
    private boolean left;

    /** In the causal tracks; 0 until it is confirmed. */
    int causalId;

    Target(Cluster cluster, Pieces pieces, long tick) {
        born = tick;
        this.tick = tick;
        footprint.reset(cluster, Sizes.looksLikeAVehicle(cluster));
        Footprint.Fit fit = footprint.fit(cluster, Motion.firstSeen(cluster.x(), cluster.y(), 0), Ticks.seconds(tick));
        motion = Motion.firstSeen(fit.x(), fit.y(), fit.variance());
        guess = motion;
        birthplace = new Point(fit.x(), fit.y());
        history = new History(tick);
        history.add(motion, true);
        kind.weigh(cluster, pieces, fit, 0);
        count(cluster);
    }

    static CellList index(List<Target> targets) {
        CellList cells = new CellList(1);
        cells.rebuild(
                targets.stream().mapToDouble(target -> target.guess.x()).toArray(),
                targets.stream().mapToDouble(target -> target.guess.y()).toArray(),
                targets.size());
        return cells;
    }

    void predict() {
        tick++;
        misses++;
        motion = misses > 1 && isStanding() ? motion.hold() : motion.predict();
        guess = motion;
        sighting = null;
    }

    /** Takes some points as its own for now, and moves its guess to fit them. */
    void see(@Nullable Cluster cluster) {
        sighting = cluster;
        if (cluster == null) {
            guess = motion;
        } else {
            Footprint.Fit fit = fit(cluster);
            guess = motion.update(fit.x(), fit.y(), fit.variance());
        }
    }

    Footprint.Fit fit(Cluster cluster) {
        return footprint.fit(cluster, motion, Ticks.seconds(tick));
    }

    /** Whether it has looked like a part of another target for long enough. */
    boolean looksLikeAPart() {
        asAPart += 1.5;
        return !confirmed || asAPart > AS_A_PART + Math.min(3 * AS_A_PART, solidHits / 5.0);
    }

    void absorb(Target part) {
        Cluster whole = Objects.requireNonNull(sighting).with(Objects.requireNonNull(part.sighting));
        part.absorbed = true;
        if (Sizes.looksLikeAVehicle(whole)
                && whole.diameter() > Math.max(footprint.length(), footprint.width()) + 0.2) {
            kind.grow();
            footprint.reset(whole, true);
            // Its centre jumps, which is no motion.
            motion = motion.movedTo(whole.x(), whole.y());
        }
        see(whole);
    }

    /** Makes the guess its estimate for this tick. */
    void commit(Pieces pieces, Shadows shadows) {
        Cluster cluster = sighting;
        if (cluster != null) {
            Footprint.Fit fit = fit(cluster);
            kind.weigh(cluster, pieces, fit, guess.speed());
            footprint.learn(
                    fit,
                    guess.vx(),
                    guess.vy(),
                    Sizes.looksLikeAVehicle(cluster) || (kind.isOnWheels() && cluster.dents() < GROW),
                    kind.isOnWheels());
            if (kind.isOnWheels()
                    && guess.speed() < STANDING
                    && cluster.diameter() > 0.9 * Math.max(footprint.length(), footprint.width())) {
                footprint.alignWith(cluster);
            }
            motion = guess;
            count(cluster);
        } else if (shadows.isEmpty(motion.x(), motion.y())) {
            missesInPlainView++;
        }
        history.add(motion, cluster != null);
    }

    private void count(Cluster cluster) {
        misses = 0;
        missesInPlainView = 0;
        asAPart = Math.max(0, asAPart - 0.5);
        solidHits += cluster.isSubstantial() ? 1 : 0;
        occludingHits += cluster.cloud.occluding(cluster.points) >= POINTS_TO_CONFIRM ? 1 : 0;
        travelled |= birthplace.distance(motion.x(), motion.y()) > TRAVEL_TO_CONFIRM;
        confirmed |= (travelled && solidHits >= HITS_TO_CONFIRM)
                || (occludingHits >= HITS_TO_CONFIRM_STILL && !kind.isOnWheels());
    }

    /** Notes whether somebody else is near it at this tick. */
    void attend(boolean company) {
        boolean object = !travelled || kind.verdict() == Kind.CART;
        ticksUnattended = object && isStanding() && !company ? ticksUnattended + 1 : 0;
    }

    /** Whether points that stay put can be its own. Those of somebody who strides past, or a mere speck, are clutter. */
    boolean explains(Cluster cluster) {
        return confirmed && !isFurniture() && motion.speed() < 2 * STANDING && cluster.diameter() > SPECK;
    }

    boolean isFurniture() {
        return ticksUnattended > TICKS_TO_BE_FURNITURE;
    }

    boolean isStanding() {
        return motion.speed() < STANDING;
    }

    boolean isLost() {
        double patience =
                !confirmed ? MISSES_WHILE_TENTATIVE : isStanding() ? MISSES_WHILE_STANDING : MISSES_WHILE_MOVING;
        return absorbed || misses > patience || vanished();
    }

    /** It was missed where it would have left the floor, or has become background. */
    void leave() {
        left = true;
    }

    /** Whether it is known to be gone, and not just hidden. */
    boolean vanished() {
        return left || missesInPlainView > MISSES_IN_PLAIN_VIEW;
    }

    boolean isConfirmed() {
        return confirmed;
    }

    boolean wasAbsorbed() {
        return absorbed;
    }

    /** Ticks since it was last seen, counting the present one until that is committed. */
    int misses() {
        return misses;
    }

    /** The prediction for the present tick, corrected by its sighting if it has one. */
    Motion guess() {
        return guess;
    }

    @Nullable
    Cluster sighting() {
        return sighting;
    }

    Footprint footprint() {
        return footprint;
    }

    KindEvidence kind() {
        return kind;
    }

    /** How far outside its footprint a point may lie, and still be its own. A leg swings far out. */
    double gate() {
        return Math.min(MOST_GATE, GATE + 2 * Math.sqrt(motion.pp())) + (kind.hasOnlyLegs() ? 0.08 : 0);
    }
}
