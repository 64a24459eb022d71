package org.footfall.tracking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.footfall.math.Matching;
import org.footfall.math.Plane;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.jspecify.annotations.Nullable;

/**
 * Publishes tracks a few seconds behind the filter. That bounded second look smooths them, lets a track start where it
 * was first seen and end where it was last seen, and joins a track that broke to the one that carried on from it.
 */
final class Publisher {
    private static final int TICKS_BEHIND = 50;

    /** A successor may start this far from where the two tracks say that it should, and more for each second of the gap. */
    private static final double JOIN_REACH = 0.69;

    private static final double JOIN_REACH_PER_SECOND = 0.51;

    /** Metres of mismatch for each m/s by which the velocities differ. */
    private static final double SWERVE = 0.36;

    /** Ticks for which a track may outlast the start of its successor. */
    private static final int MOST_OVERLAP = 1;

    /** A body that was seen to be gone is joined only to one that appears this soon. */
    private static final int TICKS_IN_PLAIN_VIEW = 15;

    /** One published track, which may run over several targets. */
    private static final class Line {
        Target target;
        int id;

        @Nullable
        Motion last;

        long lastTick;

        @Nullable
        Target successor;

        Line(Target target) {
            this.target = target;
        }
    }

    private final TrackSink sink;
    private final @Nullable Site site;
    private final List<Line> lines = new ArrayList<>();
    private final Set<Target> alive = new HashSet<>();
    private long next;
    private int published;

    Publisher(TrackSink sink, @Nullable Site site) {
        this.sink = sink;
        this.site = site;
    }

    void add(Target target) {
        next = lines.isEmpty() ? target.born : next;
        lines.add(new Line(target));
        alive.add(target);
    }

    void giveUp(Target target) {
        alive.remove(target);
    }

    void catchUp(long now) {
        while (!lines.isEmpty() && next <= now - TICKS_BEHIND) {
            publish(next++);
        }
    }

    void finish() {
        alive.clear();
        while (!lines.isEmpty()) {
            publish(next++);
        }
    }

    private void publish(long tick) {
        joinBrokenTracks(tick);
        List<Track> tracks = new ArrayList<>();
        List<Line> over = new ArrayList<>();
        for (Line line : lines) {
            Motion motion = advance(line, tick);
            if (motion != null && isCredible(line) && (site == null || site.encloses(motion.x(), motion.y()))) {
                line.id = line.id == 0 ? ++published : line.id;
                tracks.add(motion.track(line.id, line.target.kind().verdict()));
            }
            if (line.successor == null && !alive.contains(line.target) && line.target.history.lastSeen() <= tick) {
                over.add(line);
            }
        }
        tracks.sort(Comparator.comparingInt(Track::id));
        sink.frame(new Frame(tick, tracks));
        over.stream().filter(line -> line.id > 0).forEach(line -> sink.ended(line.id));
        lines.removeAll(new HashSet<>(over));
    }

    /** A target that turned out to be a part of another is left out, if it is not too late for that. */
    private static boolean isCredible(Line line) {
        return line.id > 0 || (line.target.isConfirmed() && !line.target.wasAbsorbed());
    }

    private @Nullable Motion advance(Line line, long tick) {
        Motion own = line.target.history.release(tick);
        Target successor = line.successor;
        if (successor != null) {
            Motion carried = successor.history.release(tick);
            if (carried != null) {
                line.target = successor;
                line.successor = null;
                own = carried;
            } else if (tick > line.target.history.lastSeen()) {
                return Objects.requireNonNull(line.last)
                        .toward(successor.history.oldest(), tick - line.lastTick, successor.born - line.lastTick);
            }
        }
        if (own == null || (tick > line.target.history.lastSeen() && !alive.contains(line.target))) {
            return null;
        }
        line.last = own;
        line.lastTick = tick;
        return own;
    }

    /** The best one-to-one match between the tracks that are about to end and the targets that are about to start. */
    private void joinBrokenTracks(long tick) {
        List<Line> ending = lines.stream()
                .filter(line ->
                        line.last != null && line.successor == null && isCredible(line) && !alive.contains(line.target))
                .filter(line -> line.target.history.lastSeen() <= tick + MOST_OVERLAP)
                .toList();
        if (ending.isEmpty()) {
            return;
        }
        List<Line> starting = lines.stream()
                .filter(line -> line.target.born >= tick && isCredible(line) && line.last == null)
                .toList();
        Matching matching = new Matching(ending.size(), starting.size());
        for (int row = 0; row < ending.size(); row++) {
            for (int column = 0; column < starting.size(); column++) {
                double gain = fit(ending.get(row), starting.get(column).target);
                if (gain > 0) {
                    matching.offer(row, column, gain);
                }
            }
        }
        int[] matched = matching.solve();
        for (int row = 0; row < matched.length; row++) {
            if (matched[row] != Matching.NONE) {
                ending.get(row).successor = starting.get(matched[row]).target;
                lines.remove(starting.get(matched[row]));
            }
        }
    }

    /** Above 0 when a target could be the same body. At a door, the one who comes in is somebody else. */
    private double fit(Line ending, Target starting) {
        Motion from = Objects.requireNonNull(ending.last);
        Motion to = starting.history.oldest();
        double gap = Ticks.seconds(starting.born - ending.lastTick);
        double missX = to.x() - from.x() - gap * (from.vx() + to.vx()) / 2;
        double missY = to.y() - from.y() - gap * (from.vy() + to.vy()) / 2;
        double swerve = Plane.length(to.vx() - from.vx(), to.vy() - from.vy());
        double ahead = Ticks.seconds(ending.target.history.lastSeen() - ending.lastTick) + 0.3;
        boolean leaves = site != null && !site.encloses(from.x() + ahead * from.vx(), from.y() + ahead * from.vy());
        boolean enters = site != null && !site.encloses(to.x() - 0.3 * to.vx(), to.y() - 0.3 * to.vy());
        boolean gone =
                ending.target.vanished() && starting.born - ending.target.history.lastSeen() > TICKS_IN_PLAIN_VIEW;
        return leaves || enters || gone
                ? 0
                : 1
                        - (Plane.length(missX, missY) + SWERVE * swerve)
                                / (JOIN_REACH + JOIN_REACH_PER_SECOND * Math.min(gap, 3));
    }
}
