package org.footfall.recording;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.footfall.io.InputException;
import org.footfall.math.Point;
import org.footfall.scan.Scan;
import org.footfall.site.Mounting;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.jspecify.annotations.Nullable;

/** The laser scans of a bag. Opening reads it through once, so that damage is found before anything is written. */
public final class Recording {
    private final Path path;
    private final Bag bag;

    /** By topic, without its leading slash: the stamps of its scans. */
    private final NavigableMap<String, DoubleSummaryStatistics> topics = new TreeMap<>();

    private final List<String> notices = new ArrayList<>();
    private final Rig rig;
    private final Map<String, Integer> scannerOfTopic = new HashMap<>();
    private final double start;
    private final double end;

    /** Without a rig, the busiest scan topic is a scanner at the origin that looks along +x. */
    public Recording(Path path, @Nullable Rig given) {
        this.path = path;
        bag = Bag.open(path);
        bag.read((topic, scan) -> {
                    topics.computeIfAbsent(bare(topic), any -> new DoubleSummaryStatistics())
                            .accept(scan.time());
                    return true;
                })
                .ifPresent(notices::add);
        if (topics.isEmpty()) {
            throw new InputException(
                    path, "this bag holds no LaserScan messages" + (notices.isEmpty() ? "" : ", and is cut off"));
        }
        rig = given != null ? given : singleScanner();
        for (Scanner scanner : rig.scanners()) {
            if (scannerOfTopic.put(topicOf(scanner), scannerOfTopic.size()) != null) {
                throw new InputException(path, "two scanners of the rig use the topic /" + topicOf(scanner));
            }
        }
        List<DoubleSummaryStatistics> used =
                scannerOfTopic.keySet().stream().map(topics::get).toList();
        start = used.stream().mapToDouble(DoubleSummaryStatistics::getMin).min().orElseThrow();
        end = used.stream().mapToDouble(DoubleSummaryStatistics::getMax).max().orElseThrow();
        topics.keySet().stream()
                .filter(topic -> !scannerOfTopic.containsKey(topic))
                .forEach(topic -> notices.add(
                        "the scans on /" + topic + " were not used; a rig (--rig) must say where that scanner stands"));
    }

    private static String bare(String topic) {
        return topic.startsWith("/") ? topic.substring(1) : topic;
    }

    private Rig singleScanner() {
        String busiest = Collections.max(
                        topics.entrySet(),
                        Comparator.comparingLong(topic -> topic.getValue().getCount()))
                .getKey();
        return new Rig(
                List.of(new Scanner(busiest, null, new Point(0, 0), 0, Scanner.USUAL_HEIGHT, false, busiest, null)),
                Mounting.EXACT);
    }

    private String topicOf(Scanner scanner) {
        String named = scanner.topic();
        if (named == null && topics.size() == 1 && rig.scanners().size() == 1) {
            return topics.firstKey();
        }
        String id = scanner.id();
        List<String> wanted = named != null ? List.of(bare(named)) : List.of(id, id + "/scan", id + "_scan");
        return wanted.stream()
                .filter(topics::containsKey)
                .findFirst()
                .orElseThrow(() -> new InputException(
                        path,
                        "scanner '" + id + "' of the rig "
                                + (named == null ? "needs a 'topic'" : "has no scans on '" + named + "'")
                                + "; this bag has scans on /" + String.join(", /", topics.keySet())));
    }

    public Path path() {
        return path;
    }

    public Rig rig() {
        return rig;
    }

    /** The stamp of the first scan. */
    public Instant start() {
        return Instant.ofEpochMilli(Math.round(start * 1000));
    }

    public double duration() {
        return end - start;
    }

    /** What the user should know about this recording. */
    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** Gives the scans, timed from the first, for as long as the taker says yes. */
    public void play(Predicate<Scan> taker) {
        bag.read((topic, scan) -> {
            Integer scanner = scannerOfTopic.get(bare(topic));
            return scanner == null || scan.ranges().length == 0 || taker.test(scan.from(scanner, scan.time() - start));
        });
    }
}
