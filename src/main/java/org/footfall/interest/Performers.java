package org.footfall.interest;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.footfall.math.Point;
import org.footfall.site.Door;
import org.footfall.site.MovingExhibit;
import org.footfall.site.Site;
import org.footfall.track.Kind;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;

/** Finds the tracks of the moving exhibits: for each, the one of its kind that has kept to its path the longest. */
final class Performers {
    private static final double ON_THE_PATH = 1;

    /** Who first shows this near to a door is a visitor, until they have kept to a path for very long. */
    private static final double BY_A_DOOR = 1.5;

    private static final int VISITORS_HANDICAP = 900;

    private final List<MovingExhibit> exhibits;
    private final List<Door> doors;

    /** For each track and exhibit, its ticks on the path less those off it. */
    private final Map<Integer, int[]> scores = new HashMap<>();

    Performers(@Nullable Site site) {
        exhibits = site == null ? List.of() : site.movingExhibits();
        doors = site == null ? List.of() : site.doors();
    }

    /** The ids of those that are exhibits at this tick. */
    Set<Integer> among(List<Story> present) {
        Set<Integer> found = new HashSet<>();
        for (int k = 0; k < exhibits.size(); k++) {
            MovingExhibit exhibit = exhibits.get(k);
            Track best = null;
            int most = 0;
            for (Story story : present) {
                Track track = story.now;
                int[] score = scores.computeIfAbsent(track.id(), any -> handicap(story.entry));
                boolean fits = (track.kind() == Kind.PERSON) == (exhibit.kind() == Kind.PERSON)
                        && exhibit.path().nearest(track.x(), track.y()).distance(track.x(), track.y()) < ON_THE_PATH;
                score[k] += fits ? 1 : -1;
                if (score[k] > most && !found.contains(track.id())) {
                    best = track;
                    most = score[k];
                }
            }
            if (best != null) {
                found.add(best.id());
            }
        }
        return found;
    }

    private int[] handicap(Point entry) {
        int[] score = new int[exhibits.size()];
        boolean visitor = doors.stream().anyMatch(door -> door.line().distance(entry.x(), entry.y()) < BY_A_DOOR);
        Arrays.fill(score, visitor ? -VISITORS_HANDICAP : 0);
        return score;
    }

    void ended(int id) {
        scores.remove(id);
    }
}
