package org.footfall.analysis.visits;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.footfall.site.MovingExhibit;
import org.footfall.site.Site;
import org.footfall.track.Frame;

/** The simulator says what each visitor does, so neither distance nor duration comes into it. */
final class TrueStays implements StayRule {
    private final Map<Integer, MovingExhibit> movingExhibits = new HashMap<>();

    /** The moving exhibits have the first true ids. */
    TrueStays(Site site) {
        site.movingExhibits().forEach(exhibit -> movingExhibits.put(movingExhibits.size() + 1, exhibit));
    }

    @Override
    public Map<Integer, MovingExhibit> movingExhibits(Frame frame) {
        return movingExhibits;
    }

    @Override
    public List<Engagement> classify(long tick, List<Observation> frame) {
        return frame.stream().map(TrueStays::engagement).toList();
    }

    private static Engagement engagement(Observation body) {
        if (body.exhibit() == Exhibits.NONE) {
            return Engagement.NONE;
        }
        return body.dwells() ? Engagement.VIEWING : Engagement.TRYING;
    }

    @Override
    public List<Spell> stays(Visit visit) {
        return Spell.merge(visit.dwelling, 0);
    }

    @Override
    public boolean foundFull(Visit visit, int exhibit) {
        return visit.tried.containsKey(exhibit);
    }
}
