package org.footfall.run;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.footfall.track.Interest;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.Samples;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.footfall.truth.Body;

/** The true tracks of a whole simulation, in memory, with the relation of each coherent pair by {@link Pair#key}. */
public record TrueTracks(TrackTable tracks, Map<Long, Relation> pairs) {
    /** Runs the simulation to its end. */
    public static TrueTracks of(Simulation simulation) {
        Samples samples = new Samples();
        Map<Long, Relation> pairs = new TreeMap<>();
        simulation.listen(new Simulation.Listener() {
            @Override
            public void truth(long tick, List<Body> bodies, List<Interest> interests, IntPredicate visible) {
                bodies.forEach(body -> samples.add(Ticks.seconds(tick), body.id(), body.x(), body.y(), body.kind()));
            }

            @Override
            public void pair(Pair pair) {
                pairs.put(pair.key(), pair.relation());
            }
        });
        simulation.run(time -> true);
        return new TrueTracks(samples.table(), pairs);
    }
}
