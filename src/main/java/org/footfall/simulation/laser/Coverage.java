package org.footfall.simulation.laser;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.site.Grid;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.footfall.site.Site;
import org.footfall.truth.Body;

/**
 * How many of a rig's scanners see each square of the floor, on average over some moments.
 *
 * @param seen the share of the floor and the moments that at least one sees
 */
public record Coverage(Grid scanners, double seen) {
    private static final double SIDE = 0.2;
    /** A square that a body stands on is seen if the body is. */
    private static final double BODY = 0.3;

    /** For the empty room, give one moment without bodies. */
    public static Coverage of(Site site, Rig rig, List<List<Body>> moments) {
        Grid grid = new Grid(site, SIDE);
        int[] cells = IntStream.range(0, grid.values.length)
                .filter(cell ->
                        site.onFloor(grid.middle(cell).x(), grid.middle(cell).y()))
                .toArray();
        List<BitSet> seen = Stream.generate(BitSet::new).limit(moments.size()).toList();
        for (Scanner scanner : rig.scanners()) {
            Visibility sight = new Visibility(scanner, site);
            int[] open = Arrays.stream(cells)
                    .filter(cell -> sight.depth(sight.beamTo(grid.middle(cell)))
                            >= grid.middle(cell).distance(scanner.at()))
                    .toArray();
            int[] beams = Arrays.stream(open)
                    .map(cell -> sight.beamTo(grid.middle(cell)))
                    .toArray();
            double[] distances = Arrays.stream(open)
                    .mapToDouble(cell -> grid.middle(cell).distance(scanner.at()))
                    .toArray();
            for (int moment = 0; moment < moments.size(); moment++) {
                sight.among(moments.get(moment));
                for (int k = 0; k < open.length; k++) {
                    if (sight.depth(beams[k]) + BODY >= distances[k]) {
                        grid.values[open[k]] += 1.0 / moments.size();
                        seen.get(moment).set(open[k]);
                    }
                }
            }
        }
        return new Coverage(
                grid,
                seen.stream().mapToDouble(BitSet::cardinality).sum() / Math.max(1, cells.length * moments.size()));
    }
}
