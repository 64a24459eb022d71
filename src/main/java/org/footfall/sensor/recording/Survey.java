package org.footfall.sensor.recording;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.footfall.io.InputException;
import org.footfall.math.Point;
import org.footfall.site.Mounting;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;

/** What one reading of a bag shows: its scan topics, and where their scanners stood. Topics have no leading slash. */
final class Survey implements Bag.Reader {
    final NavigableMap<String, ScanTopic> topics = new TreeMap<>();
    final TransformTree frames = new TransformTree();
    /** The topic of each usable scan. */
    final List<ScanTopic> fileOrder = new ArrayList<>();

    boolean simulated;
    /** Known only for a bag that footfall wrote. */
    OptionalDouble start = OptionalDouble.empty();

    static String bare(String topic) {
        return topic.startsWith("/") ? topic.substring(1) : topic;
    }

    @Override
    public boolean scan(String topic, LaserScanMessage message, double logged) {
        ScanTopic known = topics.computeIfAbsent(bare(topic), name -> new ScanTopic(name, message.frame()));
        if (known.add(message, logged)) {
            fileOrder.add(known);
        }
        Records.checkCount(topics.size(), "topics");
        return true;
    }

    @Override
    public boolean wantsPoses() {
        return true;
    }

    @Override
    public void pose(Transform transform, Content source) {
        frames.add(transform, source);
    }

    @Override
    public void ours(boolean isSimulated, double stamp) {
        simulated |= isSimulated;
        start = start.isPresent() ? start : OptionalDouble.of(stamp);
    }

    /** Why a topic's scanner cannot be used where the bag says that it is. */
    Optional<String> poseFault(ScanTopic topic) {
        return frames.fault(topic.frame).map(fault -> "the scanner on /" + topic.name + " " + fault);
    }

    /**
     * The level scanners in one tree of transforms with the busiest, each with its busiest topic. Only
     * where the bag states no scanner's pose is the busiest alone at the origin, looking along +x.
     */
    Rig rig(Path path) {
        boolean hasScanner = topics.values().stream().anyMatch(ScanTopic::isScanner);
        List<ScanTopic> byTraffic = topics.values().stream()
                .filter(topic -> topic.count() > 0 && (topic.isScanner() || !hasScanner))
                .sorted(Comparator.comparingInt(topic -> -topic.count()))
                .toList();
        Map<Integer, Scanner> scanners = new TreeMap<>();
        String root = null;
        for (ScanTopic topic : byTraffic) {
            Transform pose = frames.pose(topic.frame).orElse(null);
            if (pose != null && poseFault(topic).isEmpty() && (root == null || root.equals(pose.parent()))) {
                root = pose.parent();
                scanners.putIfAbsent(frames.rank(pose.child()), pose.scanner(topic.name, start.isPresent()));
            }
        }
        if (!scanners.isEmpty()) {
            return new Rig(List.copyOf(scanners.values()), Mounting.EXACT);
        }
        Optional<String> fault =
                byTraffic.stream().flatMap(topic -> poseFault(topic).stream()).findFirst();
        if (fault.isPresent()) {
            throw new InputException(
                    path,
                    fault.get()
                            + "; footfall needs a level scanner. If the bag is wrong, a rig (--rig) can state the pose");
        }
        String busiest = byTraffic.get(0).name;
        return new Rig(
                List.of(new Scanner(busiest, null, new Point(0, 0), 0, Scanner.USUAL_HEIGHT, false, busiest, null)),
                Mounting.EXACT);
    }
}
