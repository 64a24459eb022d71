package org.footfall.simulation.crowd;

import java.util.function.LongConsumer;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Arrival;

/** When the parties of one arrival through a door are due: a Poisson stream whose rate may vary, and one batch. */
final class Timetable {
    private final Arrival.Through source;
    private final RandomStream dice;
    private final double peak;
    private double next;
    private int batch;

    Timetable(Arrival.Through source, RandomStream dice) {
        this.source = source;
        this.dice = dice;
        peak = source.perMinute().peak();
        batch = source.count();
        next = peak > 0 ? dice.exponential(60 / peak) : Double.POSITIVE_INFINITY;
    }

    /** Gives a seed for each party that has come due by a time. */
    void due(double time, LongConsumer each) {
        // Thinning: a stream at the peak rate, of which each arrival is kept in proportion to the rate at its time.
        for (; next <= time; next += dice.exponential(60 / peak)) {
            long seed = dice.seed();
            if (dice.chance(source.perMinute().at(next) / peak)) {
                each.accept(seed);
            }
        }
        for (; batch > 0 && source.time() <= time; batch--) {
            each.accept(dice.seed());
        }
    }
}
