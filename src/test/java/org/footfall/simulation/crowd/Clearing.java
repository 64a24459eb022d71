package org.footfall.simulation.crowd;

import org.footfall.scenario.Scenario;
import org.footfall.track.Ticks;

/** How a floor empties. One that is not empty after ten minutes counts as locked. */
public record Clearing(boolean stuck, boolean emptied, boolean turnedBack, double seconds) {
    private static final int MOST_TICKS = 6000;
    private static final int TICKS_OF_ARRIVALS = 900;

    public static Clearing ofRandomPlan(long seed) {
        return of(RandomPlan.of(seed), seed, TICKS_OF_ARRIVALS);
    }

    public static Clearing of(Scenario scenario, long seed, int leastTicks) {
        Crowd crowd = new Crowd(scenario, seed, pair -> {});
        boolean empty;
        do {
            crowd.step();
            empty = crowd.size() == 0 && crowd.figures().waitingParties() == 0;
        } while (crowd.tick() < leastTicks || (!empty && crowd.tick() < MOST_TICKS));
        return new Clearing(
                crowd.figures().stuck() > 0, empty, crowd.figures().turnedBack() > 0, Ticks.seconds(crowd.tick()));
    }
}
