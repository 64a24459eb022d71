package org.footfall.study.dataset;

import com.carrotsearch.hppc.IntHashSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.footfall.run.Simulation;
import org.footfall.track.Interest;
import org.footfall.track.Kind;
import org.footfall.truth.Body;

/** Notes which bodies are visitors, on foot or in a wheelchair, and not carts or moving exhibits. */
final class Pedestrians implements Simulation.Listener {
    private final boolean replayed;
    private final IntHashSet ids = new IntHashSet();

    Pedestrians(boolean replayed) {
        this.replayed = replayed;
    }

    /** A moving exhibit has a visitor's kind, but no interest. A replay has neither exhibits' bodies nor interest. */
    @Override
    public void truth(long tick, List<Body> bodies, List<Interest> interests, IntPredicate visible) {
        if (replayed) {
            bodies.stream().filter(body -> body.kind() != Kind.CART).forEach(body -> ids.add(body.id()));
        } else {
            interests.forEach(interest -> ids.add(interest.id()));
        }
    }

    boolean contains(int id) {
        return ids.contains(id);
    }
}
