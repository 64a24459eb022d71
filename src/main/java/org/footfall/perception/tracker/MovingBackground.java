package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Pose;
import org.footfall.scan.Scan;

/**
 * The background of a scanner that moves: its keyframes of the last seconds, on the floor's axes. Such a scanner keeps
 * seeing walls for the first time, so a reading is foreground only where the keyframes saw free space.
 */
final class MovingBackground implements Background {
    private static final int TICKS_BETWEEN_KEYFRAMES = 3;
    private static final int KEYFRAMES = 16;

    /** Metres by which a surface may seem to move between scans, and more for each metre of range. */
    private static final double TOLERANCE = 0.07;

    private static final double TOLERANCE_PER_METRE = 0.01;

    /** A beam has passed a place when it ends this far beyond. */
    private static final double BEYOND = 0.2;

    /** How many keyframes must agree about a place. */
    private static final int LEAST_VOTES = 2;

    /** Readings that are no further apart than this are of one thing, and no body is wider than that. */
    private static final double TOUCHING = 0.3;

    private static final double WIDEST = 1.2;

    /** A walker has left a place within so many ticks, and nothing else is this near to their centre. */
    private static final int TICKS_TO_PASS = 8;

    private static final double BODY = 0.22;

    /** What is known of a place. Beams with no echo may have passed it, or met something dark or slanted there. */
    private enum Evidence {
        FREE,
        NO_ECHO,
        TAKEN,
        UNKNOWN
    }

    private record Reading(int beam, Point at, Evidence evidence) {}

    /** {@code standing} are the beams that met somebody who stands, whose place is free space all the same. */
    private record Keyframe(PosedScan view, long tick, BitSet standing) {}

    private final List<Keyframe> keyframes = new ArrayList<>();

    @Override
    public void subtract(PosedScan view, long tick, Cloud foreground) {
        List<Reading> segment = new ArrayList<>();
        for (int beam = 0; beam < view.scan.ranges().length; beam++) {
            if (Background.isEcho(view.scan, beam)) {
                Point at = view.point(beam);
                if (!segment.isEmpty() && segment.get(segment.size() - 1).at.distance(at) > TOUCHING) {
                    add(view, segment, foreground);
                    segment.clear();
                }
                segment.add(new Reading(beam, at, evidence(at)));
            }
        }
        add(view, segment, foreground);
        if (keyframes.isEmpty() || tick - keyframes.get(0).tick >= TICKS_BETWEEN_KEYFRAMES) {
            keyframes.add(0, new Keyframe(view, tick, new BitSet()));
            keyframes
                    .subList(Math.min(KEYFRAMES, keyframes.size()), keyframes.size())
                    .clear();
        }
    }

    /** A segment that is small, and mostly where nothing was before, is foreground whole. */
    private static void add(PosedScan view, List<Reading> segment, Cloud foreground) {
        int balance = 0;
        for (Reading reading : segment) {
            balance += reading.evidence == Evidence.TAKEN ? -2 : reading.evidence == Evidence.UNKNOWN ? 0 : 1;
        }
        boolean isNew = balance > 0 && segment.get(0).at.distance(segment.get(segment.size() - 1).at) < WIDEST;
        for (Reading reading : segment) {
            if (isNew || reading.evidence == Evidence.FREE) {
                foreground.add(
                        view.scanner,
                        view.scan,
                        reading.beam,
                        reading.evidence == Evidence.FREE ? (float) WIDEST : Float.POSITIVE_INFINITY);
            }
        }
    }

    private Evidence evidence(Point at) {
        int free = 0;
        int noEcho = 0;
        int taken = 0;
        for (Keyframe keyframe : keyframes) {
            Evidence vote = vote(keyframe, at);
            free += vote == Evidence.FREE ? 1 : 0;
            noEcho += vote == Evidence.NO_ECHO ? 1 : 0;
            taken += vote == Evidence.TAKEN ? 1 : 0;
        }
        if (free >= LEAST_VOTES && free > taken) {
            return Evidence.FREE;
        }
        return taken > LEAST_VOTES ? Evidence.TAKEN : noEcho > Math.max(taken, 1) ? Evidence.NO_ECHO : Evidence.UNKNOWN;
    }

    private static Evidence vote(Keyframe keyframe, Point at) {
        PosedScan view = keyframe.view;
        double range = Math.max(NEAREST, Plane.length(at.x() - view.x, at.y() - view.y));
        double tolerance = TOLERANCE + TOLERANCE_PER_METRE * range;
        int middle = view.beamToward(at.x(), at.y());
        int half = 1 + (int) (tolerance / range * Math.abs(view.beamsPerRadian));
        if (middle < half || middle + half >= view.scan.ranges().length) {
            return Evidence.UNKNOWN;
        }
        boolean passed = true;
        int echoes = 0;
        for (int beam = middle - half; beam <= middle + half; beam++) {
            boolean valid = view.scan.isValid(beam);
            if (valid && Math.abs(view.scan.ranges()[beam] - range) < tolerance) {
                return keyframe.standing.get(beam) ? Evidence.FREE : Evidence.TAKEN;
            }
            passed &= view.passes(beam, range + BEYOND);
            echoes += valid ? 1 : 0;
        }
        return !passed ? Evidence.UNKNOWN : echoes > half ? Evidence.FREE : Evidence.NO_ECHO;
    }

    /** Whether keyframes from well before or after a tick saw something at a place. */
    boolean stayedAt(double x, double y, long tick) {
        return keyframes.stream()
                        .filter(keyframe -> Math.abs(keyframe.tick - tick) > TICKS_TO_PASS && sees(keyframe, x, y))
                        .count()
                >= LEAST_VOTES;
    }

    private static boolean sees(Keyframe keyframe, double x, double y) {
        PosedScan view = keyframe.view;
        int middle = (int) Math.round(view.beamAlong(x - view.x, y - view.y));
        int half =
                1 + (int) (BODY / Math.max(BODY, Plane.length(x - view.x, y - view.y)) * Math.abs(view.beamsPerRadian));
        for (int beam = Math.max(0, middle - half); beam <= middle + half && beam < view.scan.ranges().length; beam++) {
            if (view.scan.isValid(beam)
                    && !keyframe.standing.get(beam)
                    && view.point(beam).distance(x, y) < BODY) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void note(Scan scan, int beam, long tick, boolean spared) {
        if (spared && keyframes.get(0).tick == tick) {
            keyframes.get(0).standing.set(beam);
        }
    }

    @Override
    public void interrupt() {
        keyframes.subList(1, keyframes.size()).clear();
    }

    @Override
    public boolean reaches(PosedScan view, double x, double y) {
        return view.beamToward(x, y) >= 0 && Plane.length(x - view.x, y - view.y) < view.scan.maxRange();
    }

    /** Older keyframes keep the pose from drifting, and newer ones cover what has just come into view. */
    @Override
    public List<PosedScan> references(PosedScan view) {
        List<PosedScan> references = new ArrayList<>();
        for (int age = 0; age < keyframes.size(); age = 2 * age + 2) {
            references.add(keyframes.get(age).view);
        }
        return references;
    }

    /** Moves all keyframes alike. */
    void move(Pose motion) {
        keyframes.replaceAll(
                old -> new Keyframe(old.view.movedTo(motion.after(old.view.scanner.pose())), old.tick, old.standing));
    }
}
