package org.footfall.tracking;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.CellList;
import org.footfall.math.Point;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** One body that the tracker believes in, or is about to: its recent estimates, its footprint and its record. */
final class Target {
    /** Clutter does not travel. */
    private static final double TRAVEL_TO_CONFIRM = 0.45;

    private static final int HITS_TO_CONFIRM = 5;
    private static final int POINTS_TO_CONFIRM = 4;

    /** Somebody who is first seen standing must be seen for longer, and hide something that was seen before. */
    private static final int HITS_TO_CONFIRM_STILL = 20;

    private static final int MISSES_WHILE_TENTATIVE = 3;
    private static final int MISSES_WHILE_CONFIRMED = 20;

    private final long born;
    private final Point birthplace;
    private final Footprint footprint = new Footprint();
    private final KindEvidence kind = new KindEvidence();

    /** The estimates that are not yet published, up to the present tick. */
    private final List<Motion> history = new ArrayList<>();

    private Motion motion;
    private long tick;

    private int solidHits;
    private int misses;
    private int occludingHits;
    private double duplication;
    private boolean confirmed;

    /** 0 until it is first published. */
    int id;

    Target(Cloud cloud, Cluster cluster, long tick) {
        born = tick;
        this.tick = tick;
        Footprint.Fit fit = footprint.fit(cloud, cluster, Ticks.seconds(tick));
        footprint.learn(fit, 0, 0);
        motion = Motion.firstSeen(fit.x(), fit.y(), fit.variance());
        birthplace = new Point(fit.x(), fit.y());
        history.add(motion);
        count(cloud, cluster);
    }

    static CellList index(List<Target> targets) {
        CellList cells = new CellList(1);
        cells.rebuild(
                targets.stream().mapToDouble(target -> target.motion.x()).toArray(),
                targets.stream().mapToDouble(target -> target.motion.y()).toArray(),
                targets.size());
        return cells;
    }

    void predict() {
        tick++;
        misses++;
        motion = motion.predict();
        history.add(motion);
    }

    /** Where a cluster puts this body's centre at the present tick. */
    Footprint.Fit fit(Cloud cloud, Cluster cluster) {
        Footprint.Fit fit = footprint.fit(cloud, cluster, Ticks.seconds(tick));
        return new Footprint.Fit(
                fit.x() - motion.vx() * fit.delay(),
                fit.y() - motion.vy() * fit.delay(),
                fit.variance(),
                fit.length(),
                fit.width(),
                0);
    }

    void update(Cloud cloud, Cluster cluster) {
        Footprint.Fit fit = fit(cloud, cluster);
        motion = motion.update(fit.x(), fit.y(), fit.variance());
        history.set(history.size() - 1, motion);
        footprint.learn(fit, motion.vx(), motion.vy());
        count(cloud, cluster);
    }

    private void count(Cloud cloud, Cluster cluster) {
        misses = 0;
        solidHits += cluster.points.size() >= POINTS_TO_CONFIRM ? 1 : 0;
        kind.weigh(cluster);
        boolean travelled = birthplace.distance(motion.x(), motion.y()) > TRAVEL_TO_CONFIRM;
        occludingHits += cloud.occluding(cluster.points) >= POINTS_TO_CONFIRM ? 1 : 0;
        confirmed |= (travelled && solidHits >= HITS_TO_CONFIRM) || occludingHits >= HITS_TO_CONFIRM_STILL;
        duplication = Math.max(0, duplication - 0.25);
    }

    /** Notes that its points and an older target's made one convex body. */
    void looksLikeADuplicate() {
        duplication++;
    }

    private boolean isDuplicate() {
        return duplication > 2;
    }

    boolean isLost() {
        return misses > (confirmed ? MISSES_WHILE_CONFIRMED : MISSES_WHILE_TENTATIVE) || isDuplicate();
    }

    /** Whether it is worth publishing. */
    boolean isCredible() {
        return confirmed && (id > 0 || !isDuplicate());
    }

    boolean isConfirmed() {
        return confirmed;
    }

    int misses() {
        return misses;
    }

    long born() {
        return born;
    }

    Motion motion() {
        return motion;
    }

    Footprint footprint() {
        return footprint;
    }

    KindEvidence kind() {
        return kind;
    }

    double distanceOutside(double x, double y) {
        return footprint.distanceOutside(x - motion.x(), y - motion.y());
    }

    /** How far outside its footprint a point may lie, and still be expected. */
    double slack() {
        return Math.min(0.4, 0.12 + 2 * Math.sqrt(motion.pp()));
    }

    /** The last tick on which it was seen. */
    long lastSeen() {
        return tick - misses;
    }

    /** Gives up its estimate for a tick, smoothed by all that was seen since; null before its birth and after its last sighting. */
    @Nullable
    Motion release(long at) {
        if (at < born || at > lastSeen()) {
            return null;
        }
        Motion smoothed = history.get(history.size() - 1 - misses);
        for (int k = history.size() - 2 - misses; k >= 0; k--) {
            smoothed = history.get(k).smooth(smoothed);
        }
        history.remove(0);
        return smoothed;
    }
}
