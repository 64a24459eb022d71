package org.footfall.perception.interest;

import java.util.List;
import java.util.stream.Stream;
import org.footfall.site.Site;
import org.footfall.track.Covariance;
import org.footfall.track.Interest;
import org.footfall.track.Track;

/** Something that may hold a person's interest: an exhibit, a door or another track. */
record Candidate(String id, Sides sides, double vx, double vy, Covariance covariance, boolean canBeCircled) {
    private static final Covariance EXACT = new Covariance(0, 0, 0);

    static List<Candidate> of(Site site) {
        return Stream.concat(
                        site.exhibits().stream()
                                .map(exhibit ->
                                        new Candidate(exhibit.id(), new Sides(exhibit.figure()), 0, 0, EXACT, true)),
                        site.doors().stream()
                                .map(door -> new Candidate(door.id(), new Sides(door.figure()), 0, 0, EXACT, false)))
                .toList();
    }

    static Candidate of(Track track) {
        return new Candidate(
                Interest.targetOf(track.id()),
                new Sides(track.x(), track.y()),
                track.vx(),
                track.vy(),
                track.covariance(),
                true);
    }
}
