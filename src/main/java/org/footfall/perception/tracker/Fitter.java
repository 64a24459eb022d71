package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.footfall.math.CellList;
import org.footfall.math.Point;

/**
 * Fits all bodies to a cloud together, by expectation-maximisation. Each point is shared among clutter and the bodies
 * that could have given it, and each body then moves to fit its share, to stay in the shadows, and to keep off the others.
 */
final class Fitter {
    private static final int ROUNDS = 3;

    /** A body that moves less than this, in metres, once the shadows have had their say, needs no further round. */
    private static final double FITTED = 0.005;

    /** One that moves more than this may have come near other points. */
    private static final double NEW_GROUND = 0.05;

    /** Outlines may overlap by this much, give or take {@link #SQUEEZE}. */
    private static final double GIVE = 0.03;

    private static final double SQUEEZE = 0.08;
    private static final double NEIGHBOURHOOD = 0.9;

    private Fitter() {}

    /** Leaves every target's claim staked. */
    static void fit(List<Target> targets, Cloud cloud, Shadows shadows) {
        CellList cells = Target.index(targets);
        fit(targets, cloud, shadows, (body, equations) -> {
            for (int k = cells.near(body.x(), body.y(), NEIGHBOURHOOD) - 1; k >= 0; k--) {
                keepOff(body, targets.get(cells.found(k)).belief, equations);
            }
        });
    }

    /** Fits one body that is not among the staked ones, and leaves the points as they were. */
    static void fitAlone(Target target, Cloud cloud, Shadows shadows) {
        fit(List.of(target), cloud, shadows, (body, equations) -> {});
        target.claim.withdraw();
    }

    private static void fit(List<Target> targets, Cloud cloud, Shadows shadows, BiConsumer<Belief, Equations> further) {
        for (Target target : targets) {
            target.claim.gather(cloud);
            target.claim.stake();
        }
        List<Target> moving = targets;
        for (int round = 0; round < ROUNDS; round++) {
            double[] shifts = new double[moving.size()];
            for (int k = 0; k < shifts.length; k++) {
                Target target = moving.get(k);
                if (round == 1) {
                    target.cover = Cover.of(target.belief, shadows);
                }
                further.accept(target.belief, target.equations());
                shifts[k] = target.belief.refine();
            }
            List<Target> moved = new ArrayList<>(shifts.length);
            for (int k = 0; k < shifts.length; k++) {
                if (shifts[k] > FITTED || round != 1) {
                    restake(moving.get(k).claim, cloud, shifts[k]);
                    moved.add(moving.get(k));
                }
            }
            moving = moved;
        }
        moving.forEach(target -> target.cover = Cover.of(target.belief, shadows));
    }

    private static void restake(Claim claim, Cloud cloud, double shift) {
        claim.withdraw();
        if (shift > NEW_GROUND) {
            claim.gather(cloud);
        } else {
            claim.review();
        }
        claim.stake();
    }

    /** The body whose place is less certain gives way. */
    private static void keepOff(Belief body, Belief other, Equations equations) {
        if (other.rmsError() >= body.rmsError()) {
            return;
        }
        Point normal = other.outline().normal(body.x() - other.x(), body.y() - other.y());
        double gap = GIVE - other.outline().overlap(body.outline());
        if (gap < 0) {
            equations.add(
                    gap,
                    Equations.jacobianOfOffset(-normal.x(), -normal.y(), new double[Belief.SIZE]),
                    1 / (SQUEEZE * SQUEEZE));
        }
    }
}
