package org.footfall.visits;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.footfall.track.InterestTable;
import org.footfall.track.Primitive;
import org.footfall.track.TrackTable;

/**
 * One visitor's time on the floor.
 *
 * @param passed the exhibits that they came near, with a view of them
 * @param tries the spells of interest in one exhibit, in order
 */
record Visit(Journey journey, BitSet passed, List<Try> tries) {
    /** A spell goes on across a lapse of up to this many ticks, and a stop lasts at least as many. */
    private static final int MOMENT = 30;

    private static final double PASSING = 4;
    private static final int TICKS_BETWEEN_LOOKS = 5;

    /** One spell of interest in an exhibit. */
    static final class Try {
        final int exhibit;
        /** The rows on which the visitor was viewing it, from the usual distance. */
        final IntArrayList viewing = new IntArrayList();

        int last;
        int nearest;
        double distance = Double.POSITIVE_INFINITY;

        Try(int exhibit) {
            this.exhibit = exhibit;
        }

        boolean isStop() {
            return viewing.size() >= MOMENT;
        }

        boolean cameNear() {
            return distance <= PASSING;
        }
    }

    /** {@code reach} is how far from each exhibit a viewer may stand. Whoever waits further back is not viewing. */
    static Visit of(Journey journey, TrackTable tracks, InterestTable interest, Sights sights, double[] reach) {
        Visit visit = new Visit(journey, new BitSet(), new ArrayList<>());
        Map<Integer, Try> latest = new HashMap<>();
        for (int row : journey.rows().toArray()) {
            if (tracks.tick(row) % TICKS_BETWEEN_LOOKS == 0) {
                sights.addInSight(row, PASSING, visit.passed);
            }
            int exhibit = sights.named(interest.target(row));
            if (exhibit < 0) {
                continue;
            }
            Try spell = latest.get(exhibit);
            if (spell == null || tracks.tick(row) - tracks.tick(spell.last) > MOMENT) {
                spell = new Try(exhibit);
                latest.put(exhibit, spell);
                visit.tries.add(spell);
            }
            spell.last = row;
            double distance = sights.distance(exhibit, row);
            if (distance < spell.distance) {
                spell.distance = distance;
                spell.nearest = row;
            }
            if (dwells(interest, row) && distance <= reach[exhibit]) {
                spell.viewing.add(row);
            }
        }
        visit.passed.or(visit.stoppedAt());
        return visit;
    }

    static boolean dwells(InterestTable interest, int row) {
        return interest.primitive(row) == Primitive.PROXIMITY || interest.primitive(row) == Primitive.FOLLOW;
    }

    Stream<Try> stops() {
        return tries.stream().filter(Try::isStop);
    }

    BitSet stoppedAt() {
        BitSet exhibits = new BitSet();
        stops().forEach(stop -> exhibits.set(stop.exhibit));
        return exhibits;
    }
}
