package org.footfall.scenario;

import java.util.List;
import java.util.Map;
import org.footfall.math.Point;
import org.footfall.site.Door;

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
}
