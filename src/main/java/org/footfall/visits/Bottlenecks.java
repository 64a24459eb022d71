package org.footfall.visits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.math.Point;
import org.footfall.site.Grid;
import org.footfall.site.Site;
import org.footfall.track.InterestTable;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;

/** Finds where people who are on their way are slow among others. */
final class Bottlenecks {
    private static final double SLOW = 0.4;
    private static final int AMONG_OTHERS = 3;
    private static final double APART = 2.5;
    private static final double LEAST_SECONDS = 10;
    private static final int MOST = 3;

    private Bottlenecks() {}

    static List<VisitFigures.Bottleneck> find(Site site, TrackTable tracks, InterestTable interest, Crowding crowding) {
        Grid lost = new Grid(site, 1);
        for (int row = 0; row < tracks.size(); row++) {
            if (crowding.around(row) >= AMONG_OTHERS
                    && interest.target(row) != null
                    && !Visit.dwells(interest, row)
                    && tracks.track(row).speed() < SLOW) {
                lost.values[lost.cell(tracks.x(row), tracks.y(row))] += Ticks.SECONDS;
            }
        }
        List<VisitFigures.Bottleneck> worst = new ArrayList<>();
        IntStream.range(0, lost.values.length)
                .filter(cell -> lost.values[cell] >= LEAST_SECONDS)
                .boxed()
                .sorted(Comparator.comparingDouble(cell -> -lost.values[cell]))
                .forEach(cell -> {
                    Point at = lost.middle(cell);
                    if (worst.size() < MOST
                            && worst.stream().allMatch(other -> at.distance(other.x(), other.y()) > APART)) {
                        worst.add(new VisitFigures.Bottleneck(at.x(), at.y(), Math.rint(lost.values[cell])));
                    }
                });
        return worst;
    }
}
