package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.List;
import org.footfall.io.Text;
import org.footfall.math.Plane;
import org.footfall.math.Pose;
import org.footfall.site.Scanner;

/** The times at which one scanner moved with no odometry, for its user. A bump is short, and a journey goes on. */
final class Moves {
    /** A scanner is at rest when it has kept within these metres and radians for these seconds. */
    private static final double SHIFT = 0.05;

    private static final double TURN = Math.toRadians(1);
    private static final double REST = 5;

    /** A move is a journey from so many steps on. */
    private static final int STEPS_OF_A_JOURNEY = 3;

    /** After so many seconds of scans that could not be matched, nobody knows where the scanner is. */
    private static final double MOST_UNMATCHED = 1;

    private static final int MOST_LISTED = 20;

    private final String id;
    private final List<String> listed = new ArrayList<>();
    private int count;
    private double unmatched;

    /** The latest move: from where and when, and to where and when, in how many steps. */
    private Pose from;

    private Pose to;
    private double start;
    private double end = Double.NEGATIVE_INFINITY;
    private int steps;

    Moves(Scanner scanner) {
        id = scanner.id();
        from = scanner.pose();
        to = from;
    }

    /** Notes the pose that was found at a time. */
    void moved(double time, Pose pose) {
        boolean wasTravelling = isTravelling();
        if (time - end > REST) {
            close();
            start = time;
        }
        if (!wasTravelling || pose.distance(to) > SHIFT || pose.angle(to) > TURN) {
            to = pose;
            end = time;
            steps++;
        }
    }

    /** Notes some seconds for which no pose was found. */
    void lost(double seconds) {
        unmatched += Math.min(seconds, MOST_UNMATCHED / 2);
    }

    boolean isTravelling() {
        return steps >= STEPS_OF_A_JOURNEY;
    }

    boolean isLost() {
        return unmatched > MOST_UNMATCHED;
    }

    private void close() {
        if (steps > 0 && ++count <= MOST_LISTED) {
            String move = isTravelling()
                    ? Text.format("from %.1f to %.1f s, and was followed by matching its scans", start, end)
                    : Text.format(
                            "by %.1f degrees and %.2f m at %.1f s, and its pose was corrected",
                            Math.toDegrees(Plane.wrap(to.heading() - from.heading())), to.distance(from), start);
            listed.add(Text.format(
                    "scanner '%s' moved %s; it was then at %s with a heading of %.1f",
                    id, move, to.at(), Math.toDegrees(Plane.wrap(to.heading()))));
        }
        from = to;
        steps = 0;
    }

    /** Call it at the end. */
    List<String> notices() {
        close();
        List<String> notices = new ArrayList<>(listed);
        if (count > MOST_LISTED) {
            notices.add(Text.format("scanner '%s' moved %d more times", id, count - MOST_LISTED));
        }
        if (isLost()) {
            notices.add(
                    0,
                    Text.format(
                            "scanner '%s' moves with no odometry, and %.1f s of its scans could not be matched; the tracks are then in its own frame, not the floor's, and no visits were measured",
                            id, unmatched));
        }
        return notices;
    }
}
