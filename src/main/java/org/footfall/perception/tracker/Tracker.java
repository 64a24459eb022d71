package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.footfall.math.CellList;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.jspecify.annotations.Nullable;

/** Turns the scans of a rig into tracks at 10 Hz. It knows the rig and, if given one, the floor, and nothing else. */
public final class Tracker {
    private static final double COMPANY = 1.5;
    private static final double BESIDE = 1.2;
    private static final double DEEPEST_OVERLAP = 0.13;

    private static final double DOORWAY = 0.7;
    private static final double OFF_WALLS = 0.15;

    /** Is shown each tick as it happens. */
    public interface Witness {
        /** What the tracker saw, for display. */
        default void saw(long tick, List<Scan> scans, double[] foregroundX, double[] foregroundY) {}

        /** The causal tracks, which use no later scan. They have ids of their own. */
        default void believed(Frame frame) {}

        /** This causal track will be in no later frame. */
        default void forgot(int id) {}
    }

    private final @Nullable Site site;
    private final Witness witness;
    private final Synchroniser synchroniser;
    private final Foreground foreground;
    private final Cloud cloud;
    private final Challenges challenges = new Challenges();
    private final List<Target> targets = new ArrayList<>();
    private final Outages outages = new Outages();
    private final Heirs heirs;
    private final MovedThings movedThings;
    private final Backfill backfill;
    private final Publisher publisher;
    private final TrailCheck trails = new TrailCheck();
    private List<MovingBackground> movingBackgrounds = List.of();
    private long nextLook;
    private long tick;
    private long lastScanned;
    private int causalIds;

    /** The sink gets the smoothed tracks. With a site, only bodies inside its outline are reported. */
    public Tracker(Rig rig, @Nullable Site site, TrackSink sink, Witness witness) {
        foreground = new Foreground(rig, outages);
        cloud = foreground.cloud;
        this.site = site;
        this.witness = witness;
        synchroniser = new Synchroniser(this::stepTo);
        heirs = new Heirs(witness::forgot);
        movedThings = new MovedThings(foreground);
        backfill = new Backfill(sink, foreground.vacated);
        publisher = new Publisher(backfill, site, outages);
    }

    /** Scans come roughly in order of time. */
    public void accept(Scan scan) {
        synchroniser.accept(scan);
    }

    /** Says that no scan from before a time will come, so that its ticks need not wait for any. */
    public void advanceTo(double time) {
        long next = Ticks.nearest(time);
        synchroniser.releaseBefore(next);
        if (next - lastScanned > Outages.LONGEST_PAUSE && next - 1 > tick) {
            blackOut(next - 1);
        }
    }

    /** All scanners are out, so all tracks end. The frame says so, and no frame is made up for the ticks before it. */
    private void blackOut(long at) {
        tick = at;
        outages.advanceTo(tick + 1);
        targets.forEach(Target::leave);
        challenges.clear();
        dropLost();
        witness.believed(new Frame(tick, List.of()));
        publisher.catchUp(tick);
    }

    public void finish() {
        synchroniser.releaseBefore(Long.MAX_VALUE);
        targets.forEach(Target::end);
        publisher.finish();
        backfill.release();
    }

    /** What the user should know of scanners that moved. Call it after {@link #finish}. */
    public List<String> notices() {
        return foreground.moves().flatMap(moves -> moves.notices().stream()).toList();
    }

    /** Whether all tracks are on the floor's axes, and not those of a scanner that could not be followed. */
    public boolean isOnFloor() {
        return foreground.moves().noneMatch(Moves::isLost);
    }

    /** Scans that came too late to be used. */
    long lateScans() {
        return synchroniser.late();
    }

    private void stepTo(long next, Collection<List<Scan>> scans) {
        if (next - lastScanned > Outages.LONGEST_PAUSE && !targets.isEmpty()) {
            blackOut(next - 1);
        }
        lastScanned = next;
        while (!targets.isEmpty() && ++tick < next) {
            step(List.of());
        }
        tick = next;
        step(scans);
        witness.saw(
                tick,
                scans.stream().map(own -> own.get(0)).toList(),
                cloud.echoes.stream().mapToDouble(echo -> echo.x).toArray(),
                cloud.echoes.stream().mapToDouble(echo -> echo.y).toArray());
    }

    private void step(Collection<List<Scan>> scans) {
        Shadows shadows = foreground.look(tick, scans);
        movingBackgrounds = foreground.movingBackgrounds();
        trails.judge(movingBackgrounds, tick);
        if (backfill.isHolding() && tick >= nextLook) {
            nextLook = tick + Ticks.PER_SECOND;
            if (mayHideSomebody()) {
                backfill.holdPast(tick);
            }
        }
        targets.forEach(Target::predict);
        Fitter.fit(targets, cloud, shadows);
        for (Target born : Births.find(cloud, shadows)) {
            born.bornAtDoor = site != null && site.distanceToDoor(born.birthplace) < DOORWAY;
            targets.add(born);
        }
        // A tick between the scans of a slow scanner is no miss.
        if (!scans.isEmpty()) {
            targets.forEach(target -> commit(target, shadows));
        }
        learnBackground();
        challenges.step(targets, cloud, shadows).forEach(this::admit);
        weed();
        publisher.remember(new Scene(
                shadows,
                targets.stream()
                        .filter(Target::isWellSeen)
                        .map(target -> target.belief.outline())
                        .toList()));
        witness.believed(new Frame(tick, causalTracks()));
        publisher.catchUp(tick);
    }

    /** What the plan has a wall for is nobody. */
    private boolean mayHideSomebody() {
        return foreground
                .possibleBodies()
                .anyMatch(at -> site == null
                        || (site.onFloor(at.x(), at.y()) && site.walls().clearance(at.x(), at.y()) > OFF_WALLS));
    }

    private void commit(Target target, Shadows shadows) {
        Fix fix = target.commit(tick);
        if (fix != null) {
            publisher.add(target, fix);
            movedThings.judge(target, shadows);
            if (!movingBackgrounds.isEmpty()) {
                trails.add(target, fix);
            }
        }
    }

    private void admit(Challenges.Win win) {
        targets.add(win.vehicle());
        win.parts().stream()
                .filter(part -> part.causalId > 0)
                .min(Comparator.comparingInt(part -> part.causalId))
                .ifPresent(part -> {
                    win.vehicle().succeed(part);
                    part.causalId = 0;
                });
        win.fixes().forEach(fix -> publisher.add(win.vehicle(), fix));
        for (Target part : win.parts()) {
            if (part.tracklet != null && !win.fixes().isEmpty()) {
                part.tracklet.becomePart(win.vehicle(), win.fixes().get(0).tick());
            }
        }
    }

    /** Whatever no confirmed body explains may be background, unless it may be the companion of somebody who stands. */
    private void learnBackground() {
        for (Target target : targets) {
            if (target.explainsStillPoints() && !target.isVehicle()) {
                for (int k = cloud.near(target.belief.x(), target.belief.y(), BESIDE) - 1; k >= 0; k--) {
                    cloud.found(k).accompanied = true;
                }
            }
        }
        for (Cloud.Echo echo : cloud.echoes) {
            Background background = foreground.background(echo.scan);
            boolean spared = (echo.owner != null && echo.owner.explainsStillPoints())
                    || (echo.accompanied && echo.isOccluding());
            for (int beam = echo.beam; beam < echo.beam + echo.beams && !echo.glimpse; beam++) {
                if (echo.owner != null && echo.owner.isScenery()) {
                    background.absorb(echo.scan, beam);
                }
                background.note(echo.scan, beam, tick, spared);
            }
        }
    }

    private void weed() {
        CellList cells = Target.index(targets);
        KindEvidence.weigh(targets, cells);
        for (Target target : targets) {
            int company = cells.near(target.belief.x(), target.belief.y(), COMPANY);
            target.attend(company > 1);
            for (int k = 0; k < company; k++) {
                Target other = targets.get(cells.found(k));
                if (other.strength() > target.strength()
                        && !other.isLost()
                        && other.belief.outline().overlap(target.belief.outline()) > DEEPEST_OVERLAP) {
                    target.object();
                }
            }
            if (target.misses() > 0
                    && (!isInside(target)
                            || target.isFurniture()
                            || (!movingBackgrounds.isEmpty()
                                    && !outages.isInReach(target.belief.x(), target.belief.y()))
                            || outages.hide(tick, target.belief.x(), target.belief.y()))) {
                target.leave();
            }
        }
        dropLost();
    }

    private void dropLost() {
        heirs.pass(targets, tick);
        targets.stream().filter(Target::isLost).forEach(target -> {
            target.end();
            target.claim.drop();
        });
        targets.removeIf(Target::isLost);
    }

    private boolean isInside(Target target) {
        return site == null || site.encloses(target.belief.x(), target.belief.y());
    }

    private List<Track> causalTracks() {
        List<Track> tracks = new ArrayList<>();
        for (Target target : targets) {
            if (target.isConfirmed() && isInside(target)) {
                target.causalId = target.causalId == 0 ? ++causalIds : target.causalId;
                Belief belief = target.belief;
                Kind kind = target.isVehicle() ? target.kind.verdict() : Kind.PERSON;
                tracks.add(new Track(
                        target.causalId, belief.x(), belief.y(), belief.vx(), belief.vy(), kind, belief.place()));
            }
        }
        tracks.sort(Comparator.comparingInt(Track::id));
        return tracks;
    }
}
