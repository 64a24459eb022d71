package org.footfall.tracking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.footfall.math.Matching;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.footfall.site.Site;
import org.footfall.track.TrackSink;
import org.jspecify.annotations.Nullable;

/** Turns the scans of a rig into tracks at 10 Hz. It knows the rig and, if given one, the floor, and nothing else. */
public final class Tracker {
    private static final int POINTS_FOR_BIRTH = 3;

    /** A body that is missed this often, and expected outside the outline, has left. */
    private static final int MISSES_OFF_THE_FLOOR = 2;

    /** Is shown what the tracker saw at each tick, for display. */
    public interface Witness {
        void saw(long tick, List<Scan> scans, double[] foregroundX, double[] foregroundY, int count);
    }

    private final Rig rig;
    private final @Nullable Site site;
    private final Witness witness;
    private final Synchroniser synchroniser;
    private final Map<Integer, Background> backgrounds = new HashMap<>();
    private final Cloud cloud = new Cloud();
    private final Clusterer clusterer = new Clusterer();
    private final List<Target> targets = new ArrayList<>();
    private final Publisher publisher;
    private long tick;

    /** With a site, only bodies inside its outline are published. */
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
        targets.forEach(Target::predict);
        List<Cluster> clusters = clusterer.cluster(cloud, targets);
        int[] assigned = Associator.assign(targets, clusters, cloud);
        Target[] owners = new Target[clusters.size()];
        for (int i = 0; i < assigned.length; i++) {
            if (assigned[i] != Matching.NONE) {
                targets.get(i).update(cloud, clusters.get(assigned[i]));
                owners[assigned[i]] = targets.get(i);
            }
        }
        targets.removeIf(target -> target.isLost() || hasLeft(target));
        KindEvidence.weighPushers(targets);
        for (int i = 0; i < owners.length; i++) {
            settle(clusters.get(i), owners[i]);
        }
        publisher.catchUp(tick);
    }

    private void subtractBackground(List<Scan> scans) {
        cloud.clear();
        for (Scan scan : scans) {
            Scanner scanner = rig.scanners().get(scan.scanner());
            backgrounds
                    .computeIfAbsent(scan.scanner(), any -> new Background(scan))
                    .subtract(scanner, scan, cloud);
        }
    }

    private boolean hasLeft(Target target) {
        return site != null
                && target.misses() > MISSES_OFF_THE_FLOOR
                && !site.encloses(target.motion().x(), target.motion().y());
    }

    /** A cluster that nobody took may be a new body. One that no confirmed body explains may be background. */
    private void settle(Cluster cluster, @Nullable Target owner) {
        if (owner == null && cluster.points.size() >= POINTS_FOR_BIRTH) {
            Target target = new Target(cloud, cluster, tick);
            targets.add(target);
            publisher.add(target);
        }
        if (owner == null || !owner.isConfirmed()) {
            for (int k = 0; k < cluster.points.size(); k++) {
                int point = cluster.points.get(k);
                Scan scan = cloud.scan.get(point);
                Objects.requireNonNull(backgrounds.get(scan.scanner())).unexplained(scan, cloud.beam[point], tick);
            }
        }
    }
}
