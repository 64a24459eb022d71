package org.footfall.perception.tracker;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.track.Ticks;

/** The points of the background that have lately gone. Whatever starts to move where they were has stood there. */
final class Vacated {
    private static final int TICKS_OF_MEMORY = 30 * Ticks.PER_SECOND;

    /** A point is known to be gone within so many ticks of when its body is first seen to move. */
    static final int TICKS_APART = 50;

    private static final double WIDER_THAN_A_PERSON = 0.65;
    private static final double FLAT = 0.05;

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

    /** Whether some points lie along a long straight line, as those of a door do. */
    static boolean arePanel(List<Surface> surfaces) {
        Point one = farthest(surfaces, surfaces.get(0).at);
        Segment chord = new Segment(one, farthest(surfaces, one));
        return chord.length() > WIDER_THAN_A_PERSON
                && surfaces.stream().allMatch(surface -> chord.distance(surface.at.x(), surface.at.y()) < FLAT);
    }

    private static Point farthest(List<Surface> surfaces, Point from) {
        return surfaces.stream()
                .map(Surface::at)
                .max(Comparator.comparingDouble(from::distance))
                .orElseThrow();
    }
}
