package org.footfall.analysis.visits;

import java.util.List;
import java.util.Map;
import org.footfall.site.MovingExhibit;
import org.footfall.track.Frame;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;

/** How stays are read from tracks and their interest. The simulator's state them, and perception's only suggest them. */
interface StayRule {
    /** The moving exhibits in the next frame, by the id of their track. */
    Map<Integer, MovingExhibit> movingExhibits(Frame frame);

    /** What each body of that frame is doing. */
    List<Engagement> classify(long tick, List<Observation> frame);

    /** How many viewers an exhibit is seen to have in that frame, if the rule needs to know. */
    default int viewers(int exhibit) {
        return 0;
    }

    /** The audience in which a new track of that frame may have been hidden. */
    default @Nullable Occlusion occlusionAround(long tick, Track track) {
        return null;
    }

    /** The stays of a visit that is over. */
    List<Spell> stays(Visit visit);

    /** Whether a visit that is over tried an exhibit, and may have moved on for want of room. */
    boolean foundFull(Visit visit, int exhibit);

    default void ended(int id) {}
}
