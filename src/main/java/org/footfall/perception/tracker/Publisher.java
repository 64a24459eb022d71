package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.jspecify.annotations.Nullable;

/**
 * Publishes tracks some way behind the filter. That bounded second look joins tracklets across the times that a body
 * was hidden, drops clutter, smooths, and lets a track start where it was first seen and end where it was last seen.
 */
final class Publisher {
    private static final int BATCH = 20;

    /** A link is settled this long after the tracklet ends, when its rivals have shown themselves too. */
    private static final int TICKS_TO_SETTLE = Bridge.LONGEST_GAP + 50;

    /** A track is drawn on to a door for at most this many ticks out of sight. */
    private static final int MOST_COASTING = 15;

    /** After a pause in the scans, nothing is to be published until this many ticks before the first sighting. */
    private static final int LONG_BEFORE = 300;

    private static final double DOORWAY = 0.3;

    private final TrackSink sink;
    private final @Nullable Site site;
    private final Linker linker;
    private final Outages outages;
    private final List<Line> lines = new ArrayList<>();

    /** The first tick that is not published. */
    private long next;

    private long first;
    private long latest;
    private int published;

    Publisher(TrackSink sink, @Nullable Site site, Outages outages) {
        this.outages = outages;
        this.sink = sink;
        this.site = site;
        linker = new Linker(site);
    }

    void add(Hypothesis target, Fix fix) {
        Tracklet tracklet = target.tracklet;
        if (tracklet != null && !tracklet.endSettled && tracklet.stoodUntil(fix)) {
            tracklet.hold(fix.tick() - 1);
        }
        if (tracklet != null && fix.tick() - tracklet.last() <= Tracklet.LONGEST_BREAK) {
            tracklet.add(fix);
        } else {
            target.tracklet = new Tracklet(target, fix);
            linker.add(target.tracklet);
        }
    }

    /** For input whose time does not start at 0. */
    void startAt(long tick) {
        first = tick;
        next = tick;
    }

    void catchUp(long now) {
        latest = now;
        while (next + BATCH + Line.SMOOTHING + TICKS_TO_SETTLE <= now) {
            if (isIdle()) {
                next = now - Line.SMOOTHING - TICKS_TO_SETTLE;
                forgetBefore(next);
            } else if (lines.isEmpty() && next < firstSighting() - LONG_BEFORE) {
                next = firstSighting() - LONG_BEFORE;
            } else {
                linker.link(now - Tracklet.LONGEST_BREAK);
                publishBatch();
            }
            sink.framesKnownUntil(next - 1);
        }
    }

    void remember(Scene scene) {
        linker.remember(scene);
    }

    /** Call it when the targets have ended. */
    void finish() {
        linker.link(Long.MAX_VALUE);
        while (!isIdle()) {
            publishBatch();
        }
    }

    private long firstSighting() {
        return linker.tracklets().stream()
                .mapToLong(tracklet -> tracklet.first)
                .min()
                .orElseThrow();
    }

    private boolean isIdle() {
        return lines.isEmpty() && linker.tracklets().isEmpty();
    }

    private void publishBatch() {
        long from = next;
        next += BATCH;
        settle(next + Line.SMOOTHING);
        NavigableMap<Long, List<Track>> frames = new TreeMap<>();
        for (Line line : lines) {
            Map<Long, Motion> motions = line.release(from, next);
            if (!motions.isEmpty() && (line.id > 0 || line.isCredible())) {
                Kind kind = line.kind();
                motions.forEach((tick, motion) -> {
                    if (isInside(motion.x(), motion.y()) && !outages.hide(tick, motion.x(), motion.y())) {
                        line.id = line.id == 0 ? ++published : line.id;
                        frames.computeIfAbsent(tick, any -> new ArrayList<>()).add(motion.track(line.id, kind));
                    }
                });
            }
        }
        frames.forEach((tick, tracks) -> {
            tracks.sort(Comparator.comparingInt(Track::id));
            sink.frame(new Frame(tick, tracks));
        });
        lines.stream().filter(line -> line.isOver() && line.id > 0).forEach(line -> sink.ended(line.id));
        lines.removeIf(Line::isOver);
        forgetBefore(next);
    }

    private void forgetBefore(long tick) {
        linker.forgetBefore(tick);
        outages.forgetBefore(tick);
    }

    /** Makes final the starts and ends before a tick. */
    private void settle(long horizon) {
        lines.forEach(line -> follow(line, horizon));
        for (Tracklet tracklet : linker.tracklets().stream()
                .filter(each -> each.first < horizon)
                .sorted(Comparator.comparingLong(each -> each.first))
                .toList()) {
            if (!tracklet.startSettled) {
                tracklet.startSettled = true;
                if (tracklet.next == tracklet) {
                    tracklet.endSettled = true;
                } else {
                    Line line = new Line(tracklet);
                    coast(line, tracklet.start(), tracklet.first, -1);
                    follow(line, horizon);
                    lines.add(line);
                }
            }
        }
    }

    private void follow(Line line, long horizon) {
        while (!line.tail().endSettled && line.tail().last() < horizon + Bridge.MOST_OVERLAP) {
            Tracklet tail = line.tail();
            Tracklet successor = tail.next;
            if (successor != null && !successor.startSettled) {
                successor.startSettled = true;
                tail.endSettled = true;
                line.extend(successor);
            } else if (isWaiting(tail)) {
                tail.hold(tail.last() + 1);
            } else {
                tail.endSettled = true;
                tail.next = null;
                coast(line, tail.end(), tail.last(), 1);
            }
        }
    }

    /** Whether its target still stands out of sight, or it slowed down where there is no way out and nobody can see. */
    private boolean isWaiting(Tracklet tail) {
        return (!tail.target.isLost() && tail.target.tracklet == tail) || linker.isShutIn(tail);
    }

    /** Draws a track on, forward or back in time, if that takes it through a door without being seen. */
    private void coast(Line line, Motion motion, long from, int sign) {
        List<Fix> way = new ArrayList<>();
        for (int step = sign;
                Math.abs(step) <= MOST_COASTING && from + step >= first && from + step <= latest;
                step += sign) {
            double x = motion.x() + Ticks.seconds(step) * motion.vx();
            double y = motion.y() + Ticks.seconds(step) * motion.vy();
            if (site != null && !site.encloses(x, y)) {
                if (site.doors().stream().anyMatch(door -> door.line().distance(x, y) < DOORWAY)) {
                    way.forEach(line::infer);
                }
                return;
            }
            if (linker.wasEmpty(from + step, x, y)) {
                return;
            }
            way.add(Fix.inferred(from + step, x, y));
        }
    }

    private boolean isInside(double x, double y) {
        return site == null || site.encloses(x, y);
    }
}
