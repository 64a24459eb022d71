package org.footfall.analysis.visits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.math.Point;
import org.footfall.site.Grid;
import org.footfall.site.Site;
import org.footfall.track.Ticks;
import org.footfall.track.Track;

/** Finds where people who are on their way are slow among others. */
final class Bottlenecks {
    private static final double SLOW = 0.4;
    private static final int AMONG_OTHERS = 3;
    private static final double APART = 2.5;
    private static final double LEAST_SECONDS = 10;
    private static final int MOST = 3;

    private final Grid lost;

    Bottlenecks(Site site) {
        lost = new Grid(site, 1);
    }

    /** One tick of a visitor who is not viewing, with the count of the bodies round them. */
    void add(Track track, int around) {
        if (around >= AMONG_OTHERS && track.speed() < SLOW) {
            lost.values[lost.cell(track.x(), track.y())] += Ticks.SECONDS;
        }
    }

    List<VisitFigures.Bottleneck> worst() {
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
