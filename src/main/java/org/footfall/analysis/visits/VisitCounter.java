package org.footfall.analysis.visits;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.footfall.math.Point;
import org.footfall.site.MovingExhibit;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.footfall.track.Track;

/**
 * Takes frames in order of time, hands on each visitor's stays some minutes after they left, and sums up the
 * {@link VisitFigures}. It holds only those who are present or have just gone.
 */
final class VisitCounter {
    private static final double PASSING = 4;
    private static final int TICKS_BETWEEN_LOOKS = 5;
    private static final int TICKS_BETWEEN_JOINS = 120 * Ticks.PER_SECOND;

    /** A visit that comes within this many ticks of the run's start or end may have been cut off by it. */
    private static final int MARGIN = 5;

    private static final double IN_A_DOORWAY = 1;

    private final Site site;
    private final Exhibits exhibits;
    private final StayRule rule;
    private final Consumer<Stay> each;
    private final Map<Integer, Visit> present = new LinkedHashMap<>();
    private final FrameObserver observer;
    private final TrackJoiner joiner;
    private final VisitTally tally;
    private final Bottlenecks bottlenecks;
    private long firstTick = Long.MAX_VALUE;
    private long lastTick;
    private long nextJoin = Long.MIN_VALUE;

    private VisitCounter(Site site, Exhibits exhibits, StayRule rule, Consumer<Stay> each) {
        this.site = site;
        this.exhibits = exhibits;
        this.rule = rule;
        this.each = each;
        observer = new FrameObserver(exhibits);
        joiner = new TrackJoiner(site, this::count);
        tally = new VisitTally(exhibits);
        bottlenecks = new Bottlenecks(site);
    }

    /** For the simulator's tracks and interest. */
    public static VisitCounter ofTruth(Site site, Consumer<Stay> each) {
        return new VisitCounter(site, new Exhibits(site), new TrueStays(site), each);
    }

    /** The same for perception's. */
    public static VisitCounter ofEstimates(Site site, Consumer<Stay> each) {
        Exhibits exhibits = new Exhibits(site);
        return new VisitCounter(site, exhibits, new EstimatedStays(site, exhibits), each);
    }

    /** Ticks rise, and those on which nobody exists may be left out. Some of the tracks may have no interest. */
    public void frame(Frame frame, List<Interest> interests) {
        long tick = frame.tick();
        firstTick = Math.min(firstTick, tick);
        lastTick = tick;
        Map<Integer, MovingExhibit> moving = rule.movingExhibits(frame);
        exhibits.move(frame, moving);
        List<Observation> bodies = observer.observe(frame, interests);
        List<Engagement> engagements = rule.classify(tick, bodies);
        int[] around = Crowding.around(frame, site.walls());
        for (int k = 0; k < bodies.size(); k++) {
            Track track = bodies.get(k).track();
            boolean asVisitor = track.kind() != Kind.CART && !moving.containsKey(track.id());
            Visit visit = present.computeIfAbsent(track.id(), any -> start(tick, track));
            visit.add(
                    tick,
                    bodies.get(k),
                    engagements.get(k),
                    rule.viewers(bodies.get(k).exhibit()),
                    Crowding.isCrowded(around[k]),
                    asVisitor);
            if (tick % TICKS_BETWEEN_LOOKS == 0) {
                exhibits.addInSight(track, PASSING, visit.passed);
            }
            if (asVisitor && engagements.get(k) != Engagement.VIEWING) {
                bottlenecks.add(track, around[k]);
            }
        }
        if (tick >= nextJoin) {
            nextJoin = tick + TICKS_BETWEEN_JOINS;
            settle(tick);
        }
    }

    /** This track will be in no later frame. */
    public void ended(int id) {
        rule.ended(id);
        joiner.ended(Objects.requireNonNull(present.remove(id)));
    }

    /** Ends the tracks that are left, and hands on the last stays. */
    public VisitFigures finish() {
        List.copyOf(present.keySet()).forEach(this::ended);
        settle(Long.MAX_VALUE);
        return tally.figures(site.floor().getArea(), bottlenecks.worst());
    }

    private Visit start(long tick, Track track) {
        boolean isLoose = joiner.isLoose(new Point(track.x(), track.y()));
        Visit visit = new Visit(tick, track, isLoose ? rule.occlusionAround(tick, track) : null);
        joiner.started(visit);
        return visit;
    }

    private void settle(long now) {
        joiner.settle(now);
        long earliest = Stream.concat(present.values().stream(), joiner.unsettled())
                .filter(visit -> !visit.dwelling.isEmpty() || visit.occlusion != null)
                .mapToLong(visit -> visit.firstTick)
                .min()
                .orElse(now);
        tally.sweepTo(earliest - TrackJoiner.LONGEST_HIDDEN);
    }

    /** Nobody appears in the middle of a room for a moment, and vanishes again. */
    private boolean isClutter(Visit visit) {
        return visit.ticks < EstimatedStays.BRIEF
                && visit.firstTick > firstTick
                && visit.lastTick < lastTick
                && joiner.isLoose(visit.firstPlace)
                && joiner.isLoose(visit.lastPlace);
    }

    private void count(Visit visit) {
        if (isClutter(visit)) {
            return;
        }
        List<Spell> stays = rule.stays(visit);
        // Of those who are there at the first tick, only one in a doorway has just come.
        boolean cameIn = visit.firstTick - firstTick >= MARGIN || site.distanceToDoor(visit.firstPlace) < IN_A_DOORWAY;
        tally.add(
                visit, stays, exhibit -> rule.foundFull(visit, exhibit), cameIn && lastTick - visit.lastTick >= MARGIN);
        List<Integer> tracks = Arrays.stream(visit.trackIds.toArray()).boxed().toList();
        stays.forEach(stay -> each.accept(new Stay(tracks, exhibits.id(stay.exhibit()), stay.start(), stay.end())));
    }
}
