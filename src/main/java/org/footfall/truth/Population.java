package org.footfall.truth;

import java.util.List;
import org.footfall.track.Interest;

/** The true bodies of a simulation, tick by tick. */
public interface Population {
    /** Goes on to the next tick; the first call makes tick 0. */
    void step();

    /** -1 before the first step. */
    long tick();

    /** Those on the floor, in order of id. */
    List<Body> bodies();

    default int size() {
        return bodies().size();
    }

    /** What holds their interest, as far as that is known. */
    List<Interest> interests();

    /** From now on an exhibit's attraction is its own times a factor. Recorded people take no notice. */
    default void attract(String exhibit, double factor) {}

    /** Lets a large crowd plan its steps on several threads. The result is the same. */
    default void useThreads(int most) {}

    /** Reports the pairs that have not been reported yet. */
    void finish();

    CrowdFigures figures();
}
