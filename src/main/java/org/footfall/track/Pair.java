package org.footfall.track;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.math.DisjointSets;

/**
 * The verdict on two bodies, with {@code a < b}.
 *
 * @param probability that they move together
 * @param start first tick on which both exist
 * @param end last such tick
 * @param group the smallest id among all who move together with them; meaningless for strangers
 */
public record Pair(int a, int b, Relation relation, double probability, long start, long end, int group) {
    /** One number for two ids, in either order. */
    public static long key(int one, int other) {
        return ((long) Math.min(one, other) << 32) | (Math.max(one, other) & 0xffffffffL);
    }

    public static int first(long key) {
        return (int) (key >> 32);
    }

    public static int second(long key) {
        return (int) key;
    }

    public long key() {
        return key(a, b);
    }

    /** For each id in some pairs, the smallest among all who are linked to it. */
    public static Map<Integer, Integer> groups(Collection<Long> keys) {
        int[] ids = keys.stream()
                .flatMapToInt(key -> IntStream.of(first(key), second(key)))
                .sorted()
                .distinct()
                .toArray();
        DisjointSets sets = new DisjointSets(ids.length);
        keys.forEach(key -> sets.join(Arrays.binarySearch(ids, first(key)), Arrays.binarySearch(ids, second(key))));
        return IntStream.range(0, ids.length).boxed().collect(Collectors.toMap(k -> ids[k], k -> ids[sets.find(k)]));
    }
}
