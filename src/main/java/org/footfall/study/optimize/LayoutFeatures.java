package org.footfall.study.optimize;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.footfall.math.Point;
import org.footfall.site.Grid;
import org.footfall.site.Site;

/**
 * A layout as numbers that a {@link Response} is linear in. For each exhibit they say which parts of the floor it is in,
 * and how much of the others' viewing is in sight of it at several distances.
 */
final class LayoutFeatures {
    private static final int KNOTS_ACROSS = 7;
    private static final double[] DISTANCES = {2, 3.5, 6, 12};

    /** The numbers that are not 0. */
    @SuppressWarnings("ArrayRecordComponent")
    record Place(int[] indices, double[] values) {}

    private final Site bare;
    private final List<Boolean> onAWall;
    private final double[] loads;
    private final double spacing;
    private final List<Point> knots;
    private final Map<List<Object>, Place> places = new HashMap<>();

    /** {@code loads} are the exhibits' viewing times. */
    LayoutFeatures(Site bare, List<Boolean> onAWall, double[] loads) {
        this.bare = bare;
        this.onAWall = onAWall;
        double mean = Arrays.stream(loads).average().orElseThrow() + Double.MIN_NORMAL;
        this.loads = Arrays.stream(loads).map(load -> load / mean).toArray();
        Grid grid = new Grid(bare, Math.max(1, bare.side() / KNOTS_ACROSS));
        spacing = grid.side();
        knots = IntStream.range(0, grid.values.length)
                .mapToObj(grid::middle)
                .filter(knot -> bare.onFloor(knot.x(), knot.y()))
                .toList();
    }

    int size() {
        return DISTANCES.length + 2 * knots.size();
    }

    /** Exhibits on walls and those that stand free fare differently in one place, and have knots of their own. */
    Place place(int exhibit, Point at) {
        return places.computeIfAbsent(List.of(onAWall.get(exhibit), at), any -> {
            int[] near = IntStream.range(0, knots.size())
                    .filter(k -> knots.get(k).distance(at) < 2.5 * spacing
                            && bare.walls().canSee(knots.get(k), at))
                    .toArray();
            double[] weights = Arrays.stream(near)
                    .mapToDouble(k -> bell(knots.get(k).distance(at) / spacing))
                    .toArray();
            double sum = Arrays.stream(weights).sum();
            return new Place(
                    Arrays.stream(near)
                            .map(k -> DISTANCES.length + k + (onAWall.get(exhibit) ? knots.size() : 0))
                            .toArray(),
                    Arrays.stream(weights).map(weight -> weight / sum).toArray());
        });
    }

    /** For each exhibit, the first of its numbers: those of its neighbours. */
    double[][] company(List<Point> layout) {
        double[][] company = new double[layout.size()][DISTANCES.length];
        for (int one = 0; one < layout.size(); one++) {
            for (int other = 0; other < one; other++) {
                double distance = layout.get(one).distance(layout.get(other));
                if (distance < 2 * DISTANCES[DISTANCES.length - 1]
                        && bare.walls().canSee(layout.get(one), layout.get(other))) {
                    for (int k = 0; k < DISTANCES.length; k++) {
                        company[one][k] += loads[other] * bell(distance / DISTANCES[k]);
                        company[other][k] += loads[one] * bell(distance / DISTANCES[k]);
                    }
                }
            }
        }
        return company;
    }

    private static double bell(double x) {
        double root = Math.max(0, 1 - x * x / 8);
        return root * root * root * root * root * root * root * root;
    }
}
