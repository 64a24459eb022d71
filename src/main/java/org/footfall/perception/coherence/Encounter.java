package org.footfall.perception.coherence;

import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.track.Kind;
import org.footfall.track.Pair;
import org.footfall.track.Presence;
import org.footfall.track.Relation;
import org.footfall.track.Ticks;

/** The running sums about two tracks, over the ticks on which they were near each other. */
final class Encounter {
    /** Beyond this many metres, two tracks are just far apart. */
    static final double NEAR = 4;

    private static final double FAR = FastMath.log(NEAR);
    private static final double TOUCHING = 0.6;
    private static final double WALKING = 0.5;
    private static final double LONGEST = 120;

    /** The product of this many distances is far from overflow. */
    private static final int FACTORS = 256;

    /** People walk one behind the other only when their offset along the way is this many times that across it. */
    private static final double SINGLE_FILE = 3;

    final TrackSummary first;
    final TrackSummary second;

    private int ticks;
    private double nearest = NEAR;
    private double logDistances;

    /** Of the distances that are not yet in that sum, since a logarithm costs as much as the rest of a tick. */
    private double product = 1;

    private double mismatches;
    private double driftX;
    private double driftY;
    private double crowding;
    private double wheels;
    private double walking = Double.MIN_NORMAL;
    private double pushing;
    private double along;
    private double across;
    private double firstSpeed;
    private double lastSpeed;
    private long firstTick;
    private long lastTick;
    private double firstDistance;
    private double lastDistance;

    Encounter(TrackSummary first, TrackSummary second) {
        this.first = first;
        this.second = second;
    }

    void add() {
        TrackSummary a = first;
        TrackSummary b = second;
        double dx = b.x - a.x;
        double dy = b.y - a.y;
        double distance = Plane.length(dx, dy);
        double vx = (a.vx + b.vx) / 2;
        double vy = (a.vy + b.vy) / 2;
        lastSpeed = Plane.length(vx, vy) + Double.MIN_NORMAL;
        lastTick = first.lastSeen;
        lastDistance = Math.max(TOUCHING, distance);
        if (ticks++ == 0) {
            firstSpeed = lastSpeed;
            firstTick = lastTick;
            firstDistance = lastDistance;
        }
        nearest = Math.min(nearest, distance);
        product *= lastDistance;
        if (ticks % FACTORS == 0) {
            logDistances += FastMath.log(product);
            product = 1;
        }
        mismatches += Math.min(2, Plane.length(a.vx - b.vx, a.vy - b.vy) / (lastSpeed + 0.3));
        driftX += a.vx - b.vx;
        driftY += a.vy - b.vy;
        crowding += (first.crowding + second.crowding) / 2;
        wheels += a.kind != Kind.PERSON || b.kind != Kind.PERSON ? 1 : 0;

        double weight = Math.min(1, lastSpeed / WALKING);
        double ahead = (dx * vx + dy * vy) / lastSpeed;
        walking += weight;
        along += weight * Math.abs(ahead);
        across += weight * Math.abs(dx * vy - dy * vx) / lastSpeed;
        if (Math.abs(ahead) > 0.7 * distance && (ahead > 0 ? pushes(a, b) : pushes(b, a))) {
            pushing += weight * Plane.clamp((1.7 - distance) / 0.6, 0, 1);
        }
    }

    private static boolean pushes(TrackSummary rear, TrackSummary front) {
        return rear.kind == Kind.PERSON && front.kind == Kind.CART;
    }

    /** The pair as it stands at a tick. */
    Measured measure(long now) {
        Presence.Overlap shared = first.presence.overlap(second.presence);
        double nearShare = (double) ticks / shared.ticks();
        double distance = (logDistances + FastMath.log(product)) / shared.ticks() + (1 - nearShare) * FAR;
        double time = FastMath.log(Math.min(LONGEST, Ticks.seconds(shared.ticks())));
        double entry = TrackSummary.secondsApart(first.start, second.start) * firstSpeed;
        double exit = TrackSummary.secondsApart(Math.min(now, first.end), Math.min(now, second.end)) * lastSpeed;
        double[] cues = new double[Cue.COUNT];
        cues[Cue.PRIOR.index()] = 1;
        cues[Cue.DISTANCE.index()] = distance;
        cues[Cue.TIME.index()] = time;
        cues[Cue.DISTANCE_BY_TIME.index()] = distance * Math.max(0, time);
        cues[Cue.ENDS.index()] = FastMath.log((firstTick == shared.start() ? firstDistance : NEAR)
                * (lastTick == shared.end() ? lastDistance : NEAR));
        cues[Cue.VELOCITY.index()] = mismatches / ticks;
        cues[Cue.DRIFT.index()] = FastMath.log(0.03 + Plane.length(driftX, driftY) / ticks);
        cues[Cue.ENTRY_AND_EXIT.index()] = FastMath.log((1 + entry) * (1 + exit));
        cues[Cue.CROWDING.index()] = crowding / ticks;
        cues[Cue.PUSHING.index()] = pushing / walking * nearShare;
        cues[Cue.WHEELS.index()] = wheels / ticks;
        boolean tandem = along > (2 * wheels > ticks ? 1 : SINGLE_FILE) * across;
        return new Measured(
                Pair.key(first.id, second.id), shared, nearest, tandem ? Relation.TANDEM : Relation.SIDE_BY_SIDE, cues);
    }
}
