package org.footfall.track;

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
}
