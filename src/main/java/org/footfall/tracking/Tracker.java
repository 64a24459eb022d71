package org.footfall.tracking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.footfall.math.CellList;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.jspecify.annotations.Nullable;

/** Turns the scans of a rig into tracks at 10 Hz. It knows the rig and, if given one, the floor, and nothing else. */
public final class Tracker {

    private static final double COMPANY = 1.5;

    /** Is shown each tick as it happens. */
    public interface Witness {
        /** What the tracker saw, for display. */
        default void saw(long tick, List<Scan> scans, double[] foregroundX, double[] foregroundY, int count) {}

        /** The causal tracks, which use no later scan. They have ids of their own. */
        default void believed(Frame frame) {}
    }

    private final Rig rig;
    private final @Nullable Site site;
    private final Witness witness;
    private final Synchroniser synchroniser;
    private final Map<Integer, Background> backgrounds = new HashMap<>();
    private final Cloud cloud = new Cloud();
    private final Pieces pieces = new Pieces();
    private final Apportioner apportioner = new Apportioner();
    private final List<Target> targets = new ArrayList<>();
    private final Publisher publisher;
    private long tick;
    private int causalIds;

    /** The sink gets the smoothed tracks. With a site, only bodies inside its outline are reported. */
    public Tracker(Rig rig, @Nullable Site site, TrackSink sink, Witness witness) {
        this.rig = rig;
        this.site = site;
        this.witness = witness;
        synchroniser = new Synchroniser(rig.scanners().size(), this::advanceTo);
        publisher = new Publisher(sink, site);
    }

    /** Scans come roughly in order of time. */
    public void accept(Scan scan) {
        synchroniser.accept(scan);
    }

    public void finish() {
        synchroniser.releaseBefore(Long.MAX_VALUE);
        publisher.finish();
    }

    /** Scans that came too late to be used. */
    public long lateScans() {
        return synchroniser.late();
    }

    private void advanceTo(long next, List<Scan> scans) {
        while (!targets.isEmpty() && ++tick < next) {
            step(List.of());
        }
        tick = next;
        step(scans);
        witness.saw(tick, scans, cloud.x, cloud.y, cloud.size);
    }

    private void step(List<Scan> scans) {
        subtractBackground(scans);
        pieces.find(cloud);
        targets.forEach(Target::predict);
        List<Cluster> unclaimed = Clusterer.cluster(cloud, pieces, apportioner.apportion(cloud, pieces, targets));
        unclaimed = Associator.recover(targets, unclaimed);
        int veterans = targets.size();
        unclaimed.forEach(this::giveBirth);
        Merger.merge(targets, pieces);
        Shadows shadows = new Shadows(rig, scans);
        targets.subList(0, veterans).forEach(target -> target.commit(pieces, shadows));
        KindEvidence.weighPushers(targets);
        learnFurniture();
        giveUpTheLost();
        witness.believed(new Frame(tick, causalTracks()));
        publisher.catchUp(tick);
    }

    private void subtractBackground(List<Scan> scans) {
        cloud.clear();
        for (Scan scan : scans) {
            backgrounds
                    .computeIfAbsent(scan.scanner(), any -> new Background(scan))
                    .subtract(rig.scanners().get(scan.scanner()), scan, cloud);
        }
    }

    private void giveBirth(Cluster cluster) {
        if (cluster.isSubstantial()) {
            Target target = new Target(cluster, pieces, tick);
            target.see(cluster);
            targets.add(target);
            publisher.add(target);
        } else {
            offerToBackground(cluster, false);
        }
    }

    /** Whatever no confirmed body explains may be background. */
    private void learnFurniture() {
        CellList cells = Target.index(targets);
        for (Target target : targets) {
            target.attend(cells.near(target.guess().x(), target.guess().y(), COMPANY) > 1);
            Cluster cluster = target.sighting();
            if (cluster != null && !target.wasAbsorbed()) {
                offerToBackground(cluster, target.explains(cluster));
            }
        }
    }

    private void offerToBackground(Cluster cluster, boolean spared) {
        for (int k = 0; k < cluster.size(); k++) {
            int point = cluster.points.get(k);
            Scan scan = cloud.scan.get(point);
            Objects.requireNonNull(backgrounds.get(scan.scanner())).note(scan, cloud.beam[point], tick, spared);
        }
    }

    private void giveUpTheLost() {
        targets.stream()
                .filter(target -> target.misses() > 0 && (!isInside(target) || target.isFurniture()))
                .forEach(Target::leave);
        targets.stream().filter(Target::isLost).forEach(publisher::giveUp);
        targets.removeIf(Target::isLost);
    }

    private boolean isInside(Target target) {
        return site == null || site.encloses(target.guess().x(), target.guess().y());
    }

    private List<Track> causalTracks() {
        List<Track> tracks = new ArrayList<>();
        for (Target target : targets) {
            if (target.isConfirmed() && isInside(target)) {
                target.causalId = target.causalId == 0 ? ++causalIds : target.causalId;
                tracks.add(target.guess().track(target.causalId, target.kind().verdict()));
            }
        }
        tracks.sort(Comparator.comparingInt(Track::id));
        return tracks;
    }
}
