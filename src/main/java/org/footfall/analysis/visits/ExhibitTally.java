package org.footfall.analysis.visits;

import java.util.List;
import org.footfall.math.Ratio;
import org.footfall.track.Ticks;

/** The sums behind one exhibit's figures. */
final class ExhibitTally {
    final Occupancy occupancy = new Occupancy();

    private int passed;
    private int stopped;
    private int stoppedOnWholeVisits;
    private int gaveUp;
    private long viewingTicks;
    private long crowdedTicks;

    /** One visitor who passed it, with their stays there. */
    void add(List<Spell> stays, boolean tried, boolean isWholeVisit) {
        passed++;
        if (stays.isEmpty()) {
            gaveUp += tried ? 1 : 0;
            return;
        }
        stopped++;
        stoppedOnWholeVisits += isWholeVisit ? 1 : 0;
        for (Spell stay : stays) {
            viewingTicks += stay.ticks();
            crowdedTicks += stay.crowded();
            occupancy.add(stay);
        }
    }

    long viewingTicks() {
        return viewingTicks;
    }

    VisitFigures.OfExhibit figures(int visitors, int wholeVisits) {
        return new VisitFigures.OfExhibit(
                passed,
                stopped,
                Ratio.of(stopped, passed),
                Ratio.of(Ticks.seconds(viewingTicks), stopped),
                Ratio.of((double) crowdedTicks, (double) viewingTicks),
                occupancy.peak(),
                // An exhibit that people only walk up to turns nobody away.
                stopped == 0 ? 0 : gaveUp,
                Ratio.of(stoppedOnWholeVisits, wholeVisits),
                Ratio.of(stopped, visitors));
    }
}
