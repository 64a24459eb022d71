package org.footfall.recording;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.footfall.io.InputException;
import org.footfall.math.Point;
import org.footfall.site.Mounting;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.jspecify.annotations.Nullable;

/** What one reading of a bag shows: its scan topics, and where their scanners stood. Topics have no leading slash. */
final class Survey implements Bag.Reader {
    private static final int MOST_DAYS = 31;

    /** The stamps of each topic's scans. */
    final NavigableMap<String, DoubleSummaryStatistics> topics = new TreeMap<>();

    boolean simulated;

    /** Known only for a bag that footfall wrote. */
    OptionalDouble start = OptionalDouble.empty();

    private final Map<String, String> frames = new HashMap<>();
    private final Map<String, Transform> byChild = new LinkedHashMap<>();

    private final Path path;
    private final Predicate<String> mayBeUsed;

    /** A topic that {@code mayBeUsed} is refused at the scan with which it gets too long. */
    Survey(Path path, Predicate<String> mayBeUsed) {
        this.path = path;
        this.mayBeUsed = mayBeUsed;
    }

    static String bare(String topic) {
        return topic.startsWith("/") ? topic.substring(1) : topic;
    }

    @Override
    public boolean scan(String topic, LaserScanMessage message) {
        DoubleSummaryStatistics stamps = topics.computeIfAbsent(bare(topic), any -> new DoubleSummaryStatistics());
        stamps.accept(message.scan().time());
        if (mayBeUsed.test(bare(topic))) {
            checkSpan("the scans on /" + bare(topic), stamps.getMin(), stamps.getMax());
        }
        frames.putIfAbsent(bare(topic), message.frame());
        Records.checkCount(topics.size(), "topics");
        return true;
    }

    void checkSpan(String scans, double first, double last) {
        if (last - first > TimeUnit.DAYS.toSeconds(MOST_DAYS)) {
            throw new InputException(
                    path,
                    scans + " are stamped from " + Instant.ofEpochSecond((long) first) + " to "
                            + Instant.ofEpochSecond((long) last) + ", over the limit of " + MOST_DAYS
                            + " days; was the clock set while it recorded, or do the scanners not share one? A rig (--rig) can leave a scanner out");
        }
    }

    @Override
    public void pose(Transform transform) {
        byChild.put(transform.child(), transform);
        Records.checkCount(byChild.size(), "frames");
    }

    @Override
    public void ours(boolean isSimulated, double stamp) {
        simulated |= isSimulated;
        start = start.isPresent() ? start : OptionalDouble.of(stamp);
    }

    /**
     * The level scanners that the static transforms place in one tree with the busiest, each with its busiest topic. With
     * no such transform, the busiest is alone at the origin and looks along +x.
     */
    Rig rig() {
        List<String> byTraffic = topics.entrySet().stream()
                .sorted(Comparator.comparingLong(topic -> -topic.getValue().getCount()))
                .map(Map.Entry::getKey)
                .toList();
        String busiest = byTraffic.get(0);
        Transform anchor = pose(busiest);
        if (anchor == null) {
            return new Rig(
                    List.of(new Scanner(busiest, null, new Point(0, 0), 0, Scanner.USUAL_HEIGHT, false, busiest, null)),
                    Mounting.EXACT);
        }
        List<String> order = List.copyOf(byChild.keySet());
        Map<Integer, Scanner> scanners = new TreeMap<>();
        for (String topic : byTraffic) {
            Transform pose = pose(topic);
            if (pose != null && pose.parent().equals(anchor.parent())) {
                scanners.putIfAbsent(order.indexOf(pose.child()), pose.scanner(topic, start.isPresent()));
            }
        }
        return new Rig(List.copyOf(scanners.values()), Mounting.EXACT);
    }

    boolean places(String frame) {
        return byChild.containsKey(frame);
    }

    private @Nullable Transform pose(String topic) {
        Transform pose = Transform.toRoot(frames.getOrDefault(topic, ""), byChild);
        return pose != null && pose.isLevel() ? pose : null;
    }
}
