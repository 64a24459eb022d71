package org.footfall.control;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.footfall.math.Plane;
import org.footfall.site.Exhibit;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.Outlook;

/** Dims an exhibit that many attend to or stand at, so that newcomers go elsewhere first, and makes an idle one a little brighter. */
public final class Spread implements Controller {
    /** People at or on their way to an exhibit, at which it goes dark. */
    private static final double FULL = 3;

    private static final double BRIGHTEST = 1.1;
    /** The share of the way to a new estimate that is gone in a second, so that lights do not flicker. */
    private static final double PACE = 0.5;

    private static final double BESIDE = 2;

    private final Map<String, Double> loads = new HashMap<>();

    @Override
    public Map<String, Double> steer(Site site, Frame tracks, List<Outlook> interest) {
        Map<String, Double> attention = interest.stream()
                .map(Outlook::leading)
                .collect(Collectors.toMap(Interest::target, Interest::probability, Double::sum));
        Map<String, Double> factors = new LinkedHashMap<>();
        for (Exhibit exhibit : site.exhibits()) {
            long beside = tracks.tracks().stream()
                    .filter(track -> track.speed() < 0.3
                            && exhibit.figure().nearest(track.x(), track.y()).distance(track.x(), track.y()) < BESIDE)
                    .count();
            double load = loads.merge(
                    exhibit.id(),
                    Math.max((double) beside, attention.getOrDefault(exhibit.id(), 0.0)),
                    (before, now) -> before + PACE * (now - before));
            factors.put(exhibit.id(), BRIGHTEST * Plane.clamp(FULL - load, 0, 1));
        }
        return factors;
    }
}
