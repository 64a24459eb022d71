package org.footfall.visits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.footfall.math.Matching;
import org.footfall.site.Site;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;

/** The tracks that are taken for one visitor, in order of time. */
record Journey(List<TrackTable.Span> pieces) {
    /** A track that starts or ends further from a door than this was found or lost, and did not come or go. */
    private static final double AT_A_DOOR = 1.5;

    private static final double LONGEST_GAP = 60;
    private static final double MOST_OVERLAP = 3;

    /** How far from where a visitor was lost they may be found: metres at once, and more for each second. */
    private static final double AT_ONCE = 2;

    private static final double PER_SECOND = 1;

    /** Nobody vanishes in the middle of a room, so loose ends are joined one to one, the nearest in place and time. */
    static List<Journey> of(List<TrackTable.Span> spans, TrackTable tracks, Site site) {
        IntPredicate isLoose = row -> !site.doors().isEmpty()
                && site.doors().stream()
                        .allMatch(door -> door.line().distance(tracks.x(row), tracks.y(row)) > AT_A_DOOR);
        NavigableMap<Long, List<Integer>> found = new TreeMap<>();
        IntStream.range(0, spans.size())
                .filter(k -> isLoose.test(spans.get(k).from()))
                .forEach(k -> found.computeIfAbsent(tracks.tick(spans.get(k).from()), any -> new ArrayList<>())
                        .add(k));
        Matching links = new Matching(spans.size(), spans.size());
        for (int lost = 0; lost < spans.size(); lost++) {
            int end = spans.get(lost).to() - 1;
            long from =
                    Math.max(tracks.tick(spans.get(lost).from()) + 1, tracks.tick(end) - Ticks.nearest(MOST_OVERLAP));
            for (List<Integer> starts : isLoose.test(end)
                    ? found.subMap(from, tracks.tick(end) + Ticks.nearest(LONGEST_GAP))
                            .values()
                    : List.<List<Integer>>of()) {
                for (int next : starts) {
                    int start = spans.get(next).from();
                    double seconds = Math.abs(Ticks.seconds(tracks.tick(start) - tracks.tick(end)));
                    double distance = tracks.position(end).distance(tracks.position(start));
                    if (distance < AT_ONCE + PER_SECOND * seconds) {
                        links.offer(lost, next, 1 / (1 + distance / AT_ONCE + seconds / 10));
                    }
                }
            }
        }
        int[] next = links.solve();
        BitSet follows = new BitSet();
        Arrays.stream(next).filter(k -> k != Matching.NONE).forEach(follows::set);
        return IntStream.range(0, spans.size())
                .filter(k -> !follows.get(k))
                .mapToObj(first -> new Journey(IntStream.iterate(first, k -> k != Matching.NONE, k -> next[k])
                        .mapToObj(spans::get)
                        .toList()))
                .toList();
    }

    IntStream rows() {
        return pieces.stream().flatMapToInt(piece -> IntStream.range(piece.from(), piece.to()));
    }

    int first() {
        return pieces.get(0).from();
    }

    int last() {
        return pieces.get(pieces.size() - 1).to() - 1;
    }
}
