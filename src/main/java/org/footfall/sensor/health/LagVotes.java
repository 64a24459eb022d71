package org.footfall.sensor.health;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How much later one scanner sees walkers pass a place than another does. A wrong pose looks like a lag too, but one
 * whose sign follows the way of the walk, so the two ways are counted apart.
 */
final class LagVotes {
    static final double LONGEST = 3;
    private static final double BIN = 0.02;
    private static final int BINS = (int) Math.round(2 * LONGEST / BIN) + 1;
    /** A peak is the votes within this many bins of a lag. */
    private static final int HALF_WIDTH = 4;

    private static final int LEAST_VOTES = 60;
    /** Followers vote too, so a peak must be this many times as high as any that is clear of it. */
    private static final double PROMINENCE = 1.5;

    private static final int CLEAR = 5 * HALF_WIDTH;
    private static final double AGREEMENT = 0.12;

    /** {@code confirmed} says that walkers both ways agree on it. */
    record Lag(double seconds, boolean confirmed, int votes) {}

    private final double axisX;
    private final double axisY;
    private final int[][] votes = new int[2][BINS];

    /** The axis tells the two ways apart. */
    LagVotes(double axisX, double axisY) {
        this.axisX = axisX;
        this.axisY = axisY;
    }

    void add(double lag, double vx, double vy) {
        if (Math.abs(lag) < LONGEST) {
            votes[vx * axisX + vy * axisY > 0 ? 0 : 1][(int) Math.round((lag + LONGEST) / BIN)]++;
        }
    }

    Optional<Lag> lag() {
        return Arrays.stream(votes)
                .flatMap(way -> peak(way).stream())
                .reduce((one, other) -> new Lag(
                        (one.seconds + other.seconds) / 2,
                        Math.abs(one.seconds - other.seconds) < AGREEMENT,
                        one.votes + other.votes));
    }

    private static Optional<Lag> peak(int[] way) {
        int[] heights = IntStream.range(0, BINS)
                .map(bin -> around(bin).map(each -> way[each]).sum())
                .toArray();
        int best = IntStream.range(0, BINS)
                .reduce((one, other) -> heights[other] > heights[one] ? other : one)
                .orElseThrow();
        if (heights[best] < LEAST_VOTES
                || IntStream.range(0, BINS)
                        .anyMatch(bin -> Math.abs(bin - best) > CLEAR && PROMINENCE * heights[bin] > heights[best])) {
            return Optional.empty();
        }
        double mean = around(best).mapToDouble(bin -> (double) bin * way[bin]).sum() / heights[best];
        return Optional.of(new Lag(mean * BIN - LONGEST, false, heights[best]));
    }

    private static IntStream around(int bin) {
        return IntStream.rangeClosed(Math.max(0, bin - HALF_WIDTH), Math.min(BINS - 1, bin + HALF_WIDTH));
    }
}
