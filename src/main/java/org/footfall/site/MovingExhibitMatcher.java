package org.footfall.site;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.footfall.math.Point;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;

/** Finds the tracks of the moving exhibits: for each, the one of its kind that has kept to its path the longest. */
public final class MovingExhibitMatcher {
    private static final double ON_THE_PATH = 1;

    /** Who first shows this near to a door is a visitor, until they have kept to a path for very long. */
    private static final double BY_A_DOOR = 1.5;

    private static final int VISITORS_HANDICAP = 900;

    private final List<MovingExhibit> exhibits;
    private final Predicate<Point> isByADoor;

    /** For each track and exhibit, its ticks on the path less those off it. */
    private final Map<Integer, int[]> scores = new HashMap<>();

    public MovingExhibitMatcher(@Nullable Site site) {
        exhibits = site == null ? List.of() : site.movingExhibits();
        isByADoor = place -> site != null && site.distanceToDoor(place) < BY_A_DOOR;
    }

    /** Takes the next frame, and gives the exhibits in it by the id of their track. */
    public Map<Integer, MovingExhibit> match(Frame frame) {
        Map<Integer, MovingExhibit> found = new LinkedHashMap<>();
        for (int k = 0; k < exhibits.size(); k++) {
            MovingExhibit exhibit = exhibits.get(k);
            Track best = null;
            int most = 0;
            for (Track track : frame.tracks()) {
                int[] score = scores.computeIfAbsent(track.id(), any -> handicap(track));
                boolean fits = (track.kind() == Kind.PERSON) == (exhibit.kind() == Kind.PERSON)
                        && exhibit.path().nearest(track.x(), track.y()).distance(track.x(), track.y()) < ON_THE_PATH;
                score[k] += fits ? 1 : -1;
                if (score[k] > most && !found.containsKey(track.id())) {
                    best = track;
                    most = score[k];
                }
            }
            if (best != null) {
                found.put(best.id(), exhibit);
            }
        }
        return found;
    }

    private int[] handicap(Track first) {
        int[] score = new int[exhibits.size()];
        boolean visitor = isByADoor.test(new Point(first.x(), first.y()));
        Arrays.fill(score, visitor ? -VISITORS_HANDICAP : 0);
        return score;
    }

    public void ended(int id) {
        scores.remove(id);
    }
}
