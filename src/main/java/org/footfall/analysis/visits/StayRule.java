package org.footfall.analysis.visits;

import java.util.List;
import java.util.Map;
import org.footfall.site.MovingExhibit;
import org.footfall.track.Frame;
import org.footfall.track.Track;

/** How stays are read from tracks and their interest. The simulator's state them, and perception's only suggest them. */
interface StayRule {
    /** The moving exhibits in the next frame, by the id of their track. */
    Map<Integer, MovingExhibit> movingExhibits(Frame frame);

    /** What each body of that frame is doing. */
    List<Engagement> classify(List<Observation> frame);

    /** The exhibit among whose viewers a new track of that frame may have been hidden, or {@link Exhibits#NONE}. */
    default int audienceAround(Track track) {
        return Exhibits.NONE;
    }

    /** One visitor's stays, from the spells for which they were found viewing. */
    List<Spell> stays(List<Spell> viewing);

    default void ended(int id) {}
}
