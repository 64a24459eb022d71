package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.CellList;
import org.footfall.math.Point;

/** Starts a person wherever enough points are left that no body explains. */
final class Births {
    /** A beam ends about this far before a person's centre. */
    static final double DEPTH = 0.14;

    /** A point is explained when the bodies give it this likelihood. */
    private static final double EXPLAINED = 0.2;

    private static final double TRUNK = 0.25;
    private static final double STRIDE = 0.7;
    private static final double LEAST_VOTES = 0.9;
    private static final double LONE_VOTE = 0.4;
    private static final double PLACE_ERROR = 0.12;
    private static final double VELOCITY_ERROR = 0.8;

    private Births() {}

    /** Each point votes for a centre behind it. The centre with most votes takes its voters, and so on. */
    static List<Target> find(Cloud cloud, Shadows shadows) {
        List<Cloud.Echo> free = cloud.echoes.stream().filter(Births::isFree).toList();
        List<Point> votes = free.stream()
                .map(echo -> new Point(echo.x + DEPTH * echo.beamX, echo.y + DEPTH * echo.beamY))
                .toList();
        CellList cells = new CellList(TRUNK);
        cells.rebuild(votes, Point::x, Point::y);
        int[] support = votes.stream()
                .mapToInt(vote -> cells.near(vote.x(), vote.y(), TRUNK))
                .toArray();
        boolean[] tried = new boolean[free.size()];
        List<Target> born = new ArrayList<>();
        for (int centre : IntStream.range(0, free.size())
                .boxed()
                .sorted(Comparator.comparingInt(k -> -support[k]))
                .toList()) {
            if (tried[centre] || !isFree(free.get(centre))) {
                continue;
            }
            double count = 0;
            double x = 0;
            double y = 0;
            Point vote = votes.get(centre);
            for (int k = cells.near(vote.x(), vote.y(), free.get(centre).low ? STRIDE : TRUNK) - 1; k >= 0; k--) {
                Cloud.Echo voter = free.get(cells.found(k));
                double weight = !isFree(voter) ? 0 : voter.isDoubtful() ? LONE_VOTE : 1;
                count += weight;
                x += weight * votes.get(cells.found(k)).x();
                y += weight * votes.get(cells.found(k)).y();
            }
            if (count >= (free.get(centre).low ? 2 : 1) * LEAST_VOTES) {
                double heading = FastMath.atan2(free.get(centre).beamY, free.get(centre).beamX);
                Point at = new Point(x / count, y / count);
                Target target =
                        new Target(new Belief(Form.PERSON, at, PLACE_ERROR, heading, new Point(0, 0), VELOCITY_ERROR));
                Fitter.fitAlone(target, cloud, shadows);
                if (!target.isExposed()) {
                    target.claim.stake();
                    born.add(target);
                } else {
                    // Its voters would only propose the same again.
                    for (int k = cells.near(at.x(), at.y(), TRUNK / 2) - 1; k >= 0; k--) {
                        tried[cells.found(k)] = true;
                    }
                }
            }
        }
        return born;
    }

    private static boolean isFree(Cloud.Echo echo) {
        return echo.likelihood - echo.clutter < EXPLAINED;
    }
}
