package org.footfall.perception.tracker;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.footfall.math.Point;
import org.footfall.track.Ticks;

/** The points of the background that have lately gone. Whatever starts to move where they were has stood there. */
final class Vacated {
    private static final int TICKS_OF_MEMORY = 30 * Ticks.PER_SECOND;

    /** A point is known to be gone within so many ticks of when its body is first seen to move. */
    static final int TICKS_APART = 50;

    /** How far from where it stood a body is first tracked, and how far a door would reach. */
    static final double FIRST_STEP = 0.5;

    private static final double AROUND = 0.9;
    private static final int LEAST_POINTS = 2;

    /** It stood from one tick on, and was known to be gone at another. The place is where the middle of a person would be. */
    record Surface(Point at, long since, long gone) {}

    private final Deque<Surface> recent = new ArrayDeque<>();

    void add(Surface surface) {
        recent.add(surface);
        while (recent.getFirst().gone < surface.gone - TICKS_OF_MEMORY) {
            recent.removeFirst();
        }
    }

    /** Those within a distance of a place that went at about a tick. */
    List<Surface> near(Point place, double distance, long tick) {
        return recent.stream()
                .filter(surface -> Math.abs(surface.gone - tick) < TICKS_APART && surface.at.distance(place) < distance)
                .toList();
    }

    /** Whether something stood at a place until about a tick, and was no door. */
    boolean heldABody(Point place, long tick) {
        return near(place, FIRST_STEP, tick).size() >= LEAST_POINTS
                && !Panel.fits(
                        near(place, AROUND, tick).stream().map(Surface::at).toList());
    }
}
