package org.footfall.perception.coherence;

import java.util.List;
import org.footfall.track.Pair;
import org.footfall.track.TrackSink;

/** Finds who moves together. Final verdicts go to whoever made it, as soon as they are known. */
public interface PairFinder extends TrackSink {
    /** The verdicts so far on the pairs that have no final one yet. */
    List<Pair> running();
}
