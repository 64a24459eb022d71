package org.footfall.recording;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.footfall.io.InputException;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.jspecify.annotations.Nullable;

/** The laser scans of a bag. Opening reads it through once, so that damage is found before anything is written. */
public final class Recording {
    private final Path path;
    private final Bag bag;

    private final Survey survey;
    private final NavigableMap<String, DoubleSummaryStatistics> topics;
    private final List<String> notices = new ArrayList<>();
    private final Rig rig;
    private final Map<String, Integer> scannerOfTopic = new HashMap<>();
    private final double start;
    private final double end;

    /** Without a rig, the poses come from the static transforms, or else the busiest scan topic is a scanner at the origin. */
    public Recording(Path path, @Nullable Rig given) {
        this.path = path;
        bag = Bag.open(path);
        Set<String> named = given == null
                ? Set.of()
                : given.scanners().stream()
                        .flatMap(scanner -> wanted(given, scanner).stream())
                        .collect(Collectors.toSet());
        survey = new Survey(path, topic -> given == null || named.contains(topic));
        topics = survey.topics;
        bag.read(survey).ifPresent(notices::add);
        if (topics.isEmpty()) {
            throw new InputException(
                    path, "this bag holds no LaserScan messages" + (notices.isEmpty() ? "" : ", and is cut off"));
        }
        rig = given != null ? given : survey.rig();
        for (int index = 0; index < rig.scanners().size(); index++) {
            Scanner scanner = rig.scanners().get(index);
            if (survey.start.isPresent()
                    && survey.places(ScanRecorder.frames(rig).get(index))
                    && !topics.containsKey(ScanRecorder.topics(rig).get(index))) {
                notices.add("scanner '" + scanner.id() + "' gave no scans in this recording");
            } else if (scannerOfTopic.put(topicOf(scanner), index) != null) {
                throw new InputException(path, "two scanners of the rig use the topic /" + topicOf(scanner));
            }
        }
        if (scannerOfTopic.isEmpty()) {
            throw new InputException(path, "no scanner of the rig has scans in this recording");
        }
        List<DoubleSummaryStatistics> used =
                scannerOfTopic.keySet().stream().map(topics::get).toList();
        double first =
                used.stream().mapToDouble(DoubleSummaryStatistics::getMin).min().orElseThrow();
        start = survey.start.orElse(first);
        end = used.stream().mapToDouble(DoubleSummaryStatistics::getMax).max().orElseThrow();
        survey.checkSpan("its scans", Math.min(start, first), Math.max(start, end));
        topics.keySet().stream()
                .filter(topic -> !scannerOfTopic.containsKey(topic))
                .forEach(topic -> notices.add(
                        "the scans on /" + topic + " were not used; a rig (--rig) must say where that scanner stands"));
    }

    /** The topics that a scanner takes, the best first. */
    private static List<String> wanted(Rig rig, Scanner scanner) {
        String own = ScanRecorder.topics(rig).get(rig.scanners().indexOf(scanner));
        String id = scanner.id();
        return scanner.topic() != null ? List.of(own) : List.of(id, id + "/scan", id + "_scan", own);
    }

    private String topicOf(Scanner scanner) {
        String named = scanner.topic();
        if (named == null && topics.size() == 1 && rig.scanners().size() == 1) {
            return topics.firstKey();
        }
        return wanted(rig, scanner).stream()
                .filter(topics::containsKey)
                .findFirst()
                .orElseThrow(() -> new InputException(
                        path,
                        "scanner '" + scanner.id() + "' of the rig "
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
        bag.read((topic, message) -> {
            Integer scanner = scannerOfTopic.get(Survey.bare(topic));
            Scan scan = message.scan();
            return scanner == null
                    || scan.ranges().length == 0
                    || taker.test(scan.from(scanner, scan.time() - start).asRecorded());
        });
    }

    /** Whether footfall recorded it from its simulator or its emulator. */
    public boolean isSimulated() {
        return survey.simulated;
    }
}
