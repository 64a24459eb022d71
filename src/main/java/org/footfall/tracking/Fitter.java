package org.footfall.tracking;

import java.util.List;
import org.footfall.math.CellList;
import org.footfall.math.Point;

/**
 * Fits all bodies to a cloud together, by expectation-maximisation. Each point is shared among clutter and the bodies
 * that could have given it, and each body then moves to fit its share, to stay in the shadows, and to keep off the others.
 */
final class Fitter {
    private static final int ROUNDS = 3;

    /** The likelihood of a point that no body gave. */
    private static final double CLUTTER = 0.08;

    private static final double LONE_CLUTTER = 0.6;

    /** Outlines may overlap by this much, give or take {@link #SQUEEZE}. */
    private static final double GIVE = 0.03;

    private static final double SQUEEZE = 0.08;
    private static final double NEIGHBOURHOOD = 0.9;

    private Fitter() {}

    static double clutter(Cloud.Echo echo) {
        return echo.isDoubtful() ? LONE_CLUTTER : CLUTTER;
    }

    /** Leaves every target's claim staked. */
    static void fit(List<Target> targets, Cloud cloud, Shadows shadows) {
        CellList cells = Target.index(targets);
        for (int round = 0; round < ROUNDS; round++) {
            stake(targets, cloud);
            for (Target target : targets) {
                if (round == 1) {
                    target.cover = Cover.of(target.belief, shadows);
                }
                Equations equations = target.equations();
                for (int k = cells.near(target.belief.x(), target.belief.y(), NEIGHBOURHOOD) - 1; k >= 0; k--) {
                    keepOff(target.belief, targets.get(cells.found(k)).belief, equations);
                }
                target.belief.refine(equations);
            }
        }
        stake(targets, cloud);
        targets.forEach(target -> target.cover = Cover.of(target.belief, shadows));
    }

    /** Fits one body that is not among the staked ones, and leaves the points as they were. */
    static void fitAlone(Target target, Cloud cloud, Shadows shadows) {
        for (int round = 0; round < ROUNDS; round++) {
            target.claim.gather(cloud);
            target.claim.stake();
            target.cover = round == 1 ? Cover.of(target.belief, shadows) : target.cover;
            target.belief.refine(target.equations());
            target.claim.withdraw();
        }
        target.claim.gather(cloud);
        target.cover = Cover.of(target.belief, shadows);
    }

    private static void stake(List<Target> targets, Cloud cloud) {
        cloud.echoes.forEach(echo -> echo.likelihood = clutter(echo));
        for (Target target : targets) {
            target.claim.gather(cloud);
            target.claim.stake();
        }
    }

    /** The body whose place is less certain gives way. */
    private static void keepOff(Belief body, Belief other, Equations equations) {
        if (other.doubt() >= body.doubt()) {
            return;
        }
        Point normal = other.outline().normal(body.x() - other.x(), body.y() - other.y());
        double gap = GIVE - other.outline().overlap(body.outline());
        if (gap < 0) {
            equations.add(
                    gap,
                    Equations.slopesOfOffset(-normal.x(), -normal.y(), new double[Belief.SIZE]),
                    1 / (SQUEEZE * SQUEEZE));
        }
    }
}
