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
 * @param speed mean free speed of somebody alone, in m/s
 */
public record Arrival(Source source, List<Door> to, Map<PartyType, Double> mix, double speed) {
    /** Where and when parties appear. */
    public sealed interface Source {}

    /** A Poisson stream through a door. */
    public record Through(Door door, double perMinute) implements Source {}

    /** Parties that are there from the start, each within {@code leeway} metres of one of the spots. */
    public record Present(List<Point> spots, double leeway, int count) implements Source {}
}
