package org.footfall.simulation.crowd;

import java.util.List;
import java.util.Objects;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Profile;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/**
 * What one party notices and chooses. It has its own threshold for each exhibit, and wants those whose attraction,
 * times its freshness, exceeds that. Among the wanted ones in sight it prefers the attractive, the near and the
 * uncrowded. Most parties take an {@link ExhibitRow} in order.
 */
final class Attention {
    static final double SIGHT = 15;
    private static final double HALF_APPEAL_DISTANCE = 5;
    private static final double SECONDS_TO_TIRE = 1800;
    private static final double DWELL_SPREAD = 0.6;

    /** An exhibit that does not induce approach draws only those who pass this near. */
    private static final double IN_PASSING = 3;

    /** The threshold for an exhibit that it has visited or passed over. */
    private static final float NEVER = Float.POSITIVE_INFINITY;

    private final List<Draw> draws;
    private final Walls walls;
    private final long seed;
    private final double dwellFactor;
    private final boolean followsWalls;
    private final float[] thresholds;

    /** The exhibits that it would go looking for, since it has not come across them. */
    private final boolean[] sought;

    private double arrival = Double.NaN;
    private double freshness = 1;

    /** The last row that it chose from, its direction there, and how many of that row's exhibits are behind it. */
    private @Nullable ExhibitRow row;

    private boolean forward;
    private int passed;

    Attention(List<Draw> draws, Profile profile, Walls walls, long seed) {
        this.draws = draws;
        this.walls = walls;
        this.seed = seed;
        dwellFactor = profile.dwell();
        thresholds = new float[draws.size()];
        sought = new boolean[draws.size()];
        RandomStream dice = new RandomStream(seed);
        for (int i = 0; i < thresholds.length; i++) {
            thresholds[i] = (float) dice.uniform();
            sought[i] = dice.chance(profile.thoroughness());
        }
        followsWalls = dice.chance(profile.wallFollowing());
    }

    /** Whether any exhibit may yet draw it. */
    boolean isOpen() {
        for (int i = 0; i < thresholds.length; i++) {
            if (mayWant(i)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayWant(int exhibit) {
        return draws.get(exhibit).peak() * freshness > thresholds[exhibit];
    }

    /** A visit to the best exhibit in sight, if any is wanted. */
    @Nullable
    Activity choose(Party party, double now) {
        arrival = Double.isNaN(arrival) ? now : arrival;
        freshness = FastMath.exp((arrival - now) / SECONDS_TO_TIRE);
        Point eye = party.position();
        int best = -1;
        double bestAppeal = 0;
        for (int i = 0; i < thresholds.length; i++) {
            double appeal = appeal(i, eye, now);
            if (appeal > bestAppeal && draws.get(i).vantage(party.region(), eye) != null) {
                best = i;
                bestAppeal = appeal;
            }
        }
        if (best < 0) {
            return null;
        }
        int chosen = followsWalls ? inOrder(best, party, now) : best;
        thresholds[chosen] = NEVER;
        Draw draw = draws.get(chosen);
        Point vantage = Objects.requireNonNull(draw.vantage(party.region(), eye));
        // Each visit has a stream of its own, so a party stays as long wherever the exhibit is, and whenever it comes.
        RandomStream dice = new RandomStream(seed + 1 + chosen);
        double stay = dice.logNormal(dwellFactor * draw.attraction.dwell(), DWELL_SPREAD);
        return new Visiting(party, draw, vantage, stay, dice);
    }

    /** 0 for an exhibit that is unwanted or out of sight. One that is in sight is no longer sought. */
    private double appeal(int exhibit, Point eye, double now) {
        Draw draw = draws.get(exhibit);
        double strength = mayWant(exhibit) ? draw.strength(now) : 0;
        boolean wanted = strength * freshness > thresholds[exhibit];
        if (!wanted && !sought[exhibit]) {
            return 0;
        }
        Point seen = draw.nearest(eye);
        double distance = eye.distance(seen);
        if (distance > (draw.induces(Primitive.APPROACH) ? SIGHT : IN_PASSING) || !walls.canSee(eye, seen)) {
            return 0;
        }
        sought[exhibit] = false;
        return wanted ? strength * (1 - 0.8 * draw.crowding()) / (1 + distance / HALF_APPEAL_DISTANCE) : 0;
    }

    /** The next exhibit of the row that it is on; or else the best one, or the first of that one's row. */
    private int inOrder(int best, Party party, double now) {
        int next = nextInRow(party, now);
        if (next < 0 && draws.get(best) instanceof Stand stand && stand.row != null && stand.row != row) {
            join(stand.row, party);
            next = nextInRow(party, now);
        }
        return next < 0 ? best : next;
    }

    private int nextInRow(Party party, double now) {
        Point eye = party.position();
        for (int k = passed; row != null && k < row.exhibits.length; k++) {
            int exhibit = row.exhibits[forward ? k : row.exhibits.length - 1 - k];
            if (appeal(exhibit, eye, now) > 0 && draws.get(exhibit).vantage(party.region(), eye) != null) {
                passed = k + 1;
                return exhibit;
            }
        }
        return -1;
    }

    /** A party does not come back for the opposite wall, unless its way out leads back. */
    private void join(ExhibitRow newRow, Party party) {
        row = newRow;
        forward = newRow.runsForwardFrom(party.position());
        passed = 0;
        Door exit = party.exit();
        if (exit != null && !newRow.facing.isEmpty() && newRow.leadsTo(exit, forward, party.region())) {
            for (ExhibitRow opposite : newRow.facing) {
                for (int exhibit : opposite.exhibits) {
                    thresholds[exhibit] = NEVER;
                    sought[exhibit] = false;
                }
            }
        }
    }

    /** A walk toward the nearest exhibit that it means to see and has not yet seen. */
    @Nullable
    Activity explore(Party party, double now) {
        Point eye = party.position();
        for (int nearest = nearestSought(eye); nearest >= 0; nearest = nearestSought(eye)) {
            sought[nearest] = false;
            Point vantage = draws.get(nearest).vantage(party.region(), eye);
            if (vantage != null && draws.get(nearest).strength(now) > 0) {
                return new Strolling(vantage);
            }
        }
        return null;
    }

    private int nearestSought(Point eye) {
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < sought.length; i++) {
            double distance = sought[i] ? eye.distance(draws.get(i).nearest(eye)) : Double.POSITIVE_INFINITY;
            if (distance < least) {
                nearest = i;
                least = distance;
            }
        }
        return nearest;
    }
}
