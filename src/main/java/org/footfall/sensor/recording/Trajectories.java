package org.footfall.sensor.recording;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.footfall.math.Pose;
import org.footfall.scan.Odometry;
import org.footfall.scan.Scan;

/** Where the scanners that move were at each stamp, from one more reading of a bag. */
final class Trajectories implements Bag.Reader {
    private final TransformTree frames;

    /** By the frame of each scanner that moves, the links above it. */
    private final Map<String, List<Transform>> chains = new HashMap<>();

    /** By the child of each of those links that changes, and by stamp. */
    private final Map<String, NavigableMap<Double, Transform>> histories = new HashMap<>();

    Trajectories(Bag bag, TransformTree frames, Collection<ScanTopic> topics) {
        this.frames = frames;
        for (ScanTopic topic : topics) {
            if (frames.moves(topic.frame)) {
                List<Transform> chain = frames.chain(topic.frame);
                chains.put(topic.frame, chain);
                chain.stream().filter(frames::changes).forEach(link -> histories.put(link.child(), new TreeMap<>()));
            }
        }
        if (!isEmpty()) {
            bag.read(this);
        }
    }

    boolean isEmpty() {
        return chains.isEmpty();
    }

    @Override
    public boolean scan(String topic, LaserScanMessage message, double logged) {
        return true;
    }

    @Override
    public boolean wantsPoses() {
        return true;
    }

    @Override
    public void pose(Transform transform, Content source) {
        NavigableMap<Double, Transform> history = histories.get(transform.child());
        if (history != null && frames.belongs(transform, source)) {
            history.put(transform.stamp(), transform);
        }
    }

    /** A message's scan, with its odometry if its scanner moves. */
    Scan posed(LaserScanMessage message) {
        Scan scan = message.scan();
        List<Transform> chain = chains.get(message.frame());
        return chain == null
                ? scan
                : scan.with(new Odometry(pose(chain, scan.time()), pose(chain, scan.timeOf(scan.ranges().length - 1))));
    }

    private Pose pose(List<Transform> chain, double stamp) {
        return chain.stream()
                .map(link -> at(link, stamp))
                .reduce((below, above) -> above.after(below))
                .orElseThrow()
                .onFloor();
    }

    private Transform at(Transform link, double stamp) {
        NavigableMap<Double, Transform> history = histories.get(link.child());
        if (history == null || history.isEmpty()) {
            return link;
        }
        Map.Entry<Double, Transform> before = history.floorEntry(stamp);
        Map.Entry<Double, Transform> after = history.higherEntry(stamp);
        return before == null || after == null
                ? Objects.requireNonNullElse(before, after).getValue()
                : before.getValue().toward(after.getValue(), stamp);
    }
}
