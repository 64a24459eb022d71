package org.footfall.scenario;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.footfall.math.Point;
import org.footfall.site.Door;
import org.footfall.site.route.FreeSpace;
import org.footfall.site.route.Region;

/**
 * One source of parties.
 *
 * @param to the doors by which they may leave; each party draws one
 * @param mix weights of the types of party
 * @param profiles each party draws one
 */
public record Arrival(Source source, List<Door> to, Map<PartyType, Double> mix, List<Profile> profiles) {
    /** Where and when parties appear. */
    public sealed interface Source {}

    /** A Poisson stream through a door, and a batch of {@code count} parties at one {@code time}. */
    public record Through(Door door, Timeline perMinute, int count, double time) implements Source {}

    /** Parties that are there from the start, each within {@code leeway} metres of one of the spots. */
    public record Present(List<Point> spots, double leeway, int count) implements Source {}

    /** A party for each track of a recording. The entries are in order of time. */
    public record Recorded(List<Entry> entries, Playback recording) implements Source {}

    /**
     * When and where one track starts.
     *
     * @param to the door that it is bound for; empty on a floor without doors
     */
    public record Entry(double time, Point at, double heading, List<Door> to) {
        /** The nearest one, since a real person may be closer to a wall than a route is. */
        public Optional<Region> region(FreeSpace space) {
            return space.regions().stream()
                    .min(Comparator.comparingDouble(region -> region.nearest(at).distance(at)));
        }
    }
}
