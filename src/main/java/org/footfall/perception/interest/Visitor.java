package org.footfall.perception.interest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.track.Interest;
import org.footfall.track.Outlook;
import org.footfall.track.Primitive;
import org.footfall.track.Track;

/** The interest of one person: a weight for each candidate from each of the three primitives, fused by their product. */
final class Visitor {
    /** No primitive can rule a target out alone, since the person may be showing another. */
    private static final double LEAST_BY_HEADING = 0.02;

    private static final double LEAST_RANGE = 0.3;
    private static final double MOVING = 0.25;
    private static final double FOLLOWING_RANGE = 3;

    /** A range that changes by less than this, in m/s, is steady. */
    private static final double STEADY = 0.2;

    private static final double TICKS_OF_MEMORY = 12;

    /** A steady range outweighs a heading that points elsewhere, as it does beside a guide or round a plinth. */
    private static final double STEADY_WEIGHT = 2 / LEAST_BY_HEADING;

    private final HeadingFilter heading = new HeadingFilter();

    /** By target, the recent mean of how fast the range changes. */
    private Map<String, Double> unsteadiness = new HashMap<>();

    Outlook update(long tick, Track track, List<Candidate> candidates, boolean detailed) {
        heading.update(track);
        double alongX = FastMath.cos(heading.heading());
        double alongY = FastMath.sin(heading.heading());
        Map<String, Double> before = unsteadiness;
        unsteadiness = new HashMap<>();
        Candidate leader = null;
        double leading = 0;
        double leaderSteadiness = 0;
        double total = 0;
        List<Outlook.Share> weights = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Point nearest = candidate.sides().nearestSide(track.x(), track.y()).nearest(track.x(), track.y());
            double dx = nearest.x() - track.x();
            double dy = nearest.y() - track.y();
            double range = Math.max(
                    LEAST_RANGE,
                    Polar.of(dx, dy, track.covariance(), candidate.covariance()).range());
            double closing = ((track.vx() - candidate.vx()) * dx + (track.vy() - candidate.vy()) * dy) / range;
            double steadiness = range < FOLLOWING_RANGE && candidate.canBeCircled()
                    ? steadiness(track, candidate, closing, before)
                    : 0;
            double byFollowing = 1 + Math.max(0, closing) + STEADY_WEIGHT * steadiness;
            double byHeading = byHeading(track, candidate, alongX, alongY);
            double weight = byHeading / range * byFollowing;
            if (detailed) {
                weights.add(new Outlook.Share(candidate.id(), byHeading, 1 / range, byFollowing, weight));
            }
            total += weight;
            if (weight > leading) {
                leader = candidate;
                leading = weight;
                leaderSteadiness = steadiness;
            }
        }
        if (leader == null) {
            return new Outlook(new Interest(tick, track.id(), Interest.NONE, 1, null), List.of(), List.of());
        }
        Primitive primitive = track.speed() < MOVING
                ? Primitive.PROXIMITY
                : leaderSteadiness > 0.2 ? Primitive.FOLLOW : Primitive.APPROACH;
        return new Outlook(
                new Interest(tick, track.id(), leader.id(), leading / total, primitive),
                normalised(weights),
                List.of());
    }

    /** Each primitive's weights become a distribution over the targets. */
    private static List<Outlook.Share> normalised(List<Outlook.Share> weights) {
        double approach = weights.stream().mapToDouble(Outlook.Share::approach).sum();
        double proximity =
                weights.stream().mapToDouble(Outlook.Share::proximity).sum();
        double follow = weights.stream().mapToDouble(Outlook.Share::follow).sum();
        double fused = weights.stream().mapToDouble(Outlook.Share::fused).sum();
        return weights.stream()
                .map(each -> new Outlook.Share(
                        each.target(),
                        each.approach() / approach,
                        each.proximity() / proximity,
                        each.follow() / follow,
                        each.fused() / fused))
                .toList();
    }

    /** One less the chance of a smaller Mahalanobis distance, which sharpens as the heading becomes certain. */
    private double byHeading(Track track, Candidate candidate, double alongX, double alongY) {
        if (!heading.isKnown()) {
            return 1;
        }
        Point ahead = candidate.sides().mostAhead(track.x(), track.y(), alongX, alongY);
        double bearing = Polar.of(
                        ahead.x() - track.x(), ahead.y() - track.y(), track.covariance(), candidate.covariance())
                .bearing();
        double mahalanobis = Math.abs(Plane.wrap(bearing - heading.heading())) / Math.sqrt(heading.variance());
        return mahalanobis > 3 ? LEAST_BY_HEADING : Math.max(LEAST_BY_HEADING, Erf.erfc(mahalanobis / Math.sqrt(2)));
    }

    /** From 0 to 1: how well somebody on the move has kept the range, by matching a moving target or circling a still one. */
    private double steadiness(Track track, Candidate candidate, double closing, Map<String, Double> before) {
        double mean = before.getOrDefault(candidate.id(), 3 * STEADY);
        boolean moving = track.speed() > MOVING;
        mean += ((moving ? Math.abs(closing) : 3 * STEADY) - mean) / TICKS_OF_MEMORY;
        unsteadiness.put(candidate.id(), mean);
        return moving ? Math.max(0, 1 - mean / STEADY) : 0;
    }
}
