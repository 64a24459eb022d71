package org.footfall.simulation.crowd;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Profile;
import org.footfall.site.Walls;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/**
 * What one party notices and chooses. It has its own taste for each exhibit, and wants those whose attraction, less
 * its tiredness, exceeds that. Among the wanted ones in sight it prefers the attractive, the near and the uncrowded.
 */
final class Attention {
    private static final double SIGHT = 15;
    private static final double HALF_APPEAL_DISTANCE = 5;
    private static final double SECONDS_TO_TIRE = 1800;
    private static final double DWELL_SPREAD = 0.6;

    /** An exhibit that does not induce approach draws only those who pass this near. */
    private static final double IN_PASSING = 3;

    private final List<Draw> draws;
    private final Profile profile;
    private final Walls walls;
    private final long seed;
    private final double[] taste;
    private final Standing[] standing;

    /** A party would go looking for an exhibit that is sought, if it did not come across it. */
    private enum Standing {
        SOUGHT,
        OPEN,
        VISITED
    }

    Attention(List<Draw> draws, Profile profile, Walls walls, long seed) {
        this.profile = profile;
        this.draws = draws;
        this.walls = walls;
        this.seed = seed;
        taste = new double[draws.size()];
        standing = new Standing[draws.size()];
        RandomStream dice = new RandomStream(seed);
        for (int i = 0; i < taste.length; i++) {
            taste[i] = dice.uniform();
            standing[i] = dice.chance(profile.thoroughness()) ? Standing.SOUGHT : Standing.OPEN;
        }
    }

    /** A visit to the best exhibit in sight, if any is wanted. */
    @Nullable
    Activity choose(Party party, double now, double secondsPresent) {
        Point eye = party.position();
        int best = -1;
        double bestAppeal = 0;
        for (int i = 0; i < standing.length; i++) {
            if (standing[i] == Standing.VISITED) {
                continue;
            }
            Draw draw = draws.get(i);
            Point seen = draw.nearest(eye);
            if (eye.distance(seen) > (draw.induces(Primitive.APPROACH) ? SIGHT : IN_PASSING)
                    || !walls.canSee(eye, seen)) {
                continue;
            }
            standing[i] = Standing.OPEN;
            double strength = draw.attraction.induces().isEmpty() ? 0 : draw.strength(now);
            double appeal = strength * (1 - 0.8 * draw.crowding()) / (1 + eye.distance(seen) / HALF_APPEAL_DISTANCE);
            if (strength * FastMath.exp(-secondsPresent / SECONDS_TO_TIRE) > taste[i]
                    && appeal > bestAppeal
                    && draw.vantage(party.region(), eye).isPresent()) {
                best = i;
                bestAppeal = appeal;
            }
        }
        if (best < 0) {
            return null;
        }
        standing[best] = Standing.VISITED;
        // Each visit has a stream of its own, so a party stays as long wherever the exhibit is, and whenever it comes.
        RandomStream dice = new RandomStream(seed + 1 + best);
        return draws.get(best)
                .visit(
                        dice.logNormal(
                                profile.dwell() * draws.get(best).attraction.dwell(), DWELL_SPREAD),
                        dice);
    }

    /** A walk toward the nearest exhibit that it means to see and has not yet seen. */
    @Nullable
    Activity explore(Party party, double now) {
        Point eye = party.position();
        for (int nearest : IntStream.range(0, standing.length)
                .filter(i -> standing[i] == Standing.SOUGHT)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> draws.get(i).nearest(eye).distance(eye)))
                .toList()) {
            standing[nearest] = Standing.OPEN;
            Optional<Point> vantage = draws.get(nearest).vantage(party.region(), eye);
            if (vantage.isPresent() && draws.get(nearest).strength(now) > 0) {
                return new Strolling(vantage.get());
            }
        }
        return null;
    }
}
