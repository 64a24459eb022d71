package org.footfall.perception.tracker;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/**
 * Tells walkers from surfaces that come into the view of a scanner that moves, and so seem to travel. A walker leaves the
 * places where they were seen, and a surface is still there three seconds later.
 */
final class TrailCheck {
    private static final int TICKS_LATER = 30;

    private record Sighting(Target target, Tracklet tracklet, Fix fix) {}

    private final Deque<Sighting> waiting = new ArrayDeque<>();

    void add(Target target, Fix fix) {
        waiting.add(new Sighting(target, Objects.requireNonNull(target.tracklet), fix));
    }

    void judge(List<MovingBackground> backgrounds, long tick) {
        while (!waiting.isEmpty() && waiting.getFirst().fix.tick() + TICKS_LATER <= tick) {
            Sighting sighting = waiting.removeFirst();
            Fix fix = sighting.fix;
            boolean taken =
                    backgrounds.stream().anyMatch(background -> background.stayedAt(fix.x(), fix.y(), fix.tick()));
            sighting.tracklet.noteTrail(fix, taken);
            sighting.target.noteTrail(taken);
        }
    }
}
