package org.footfall.recording;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.footfall.io.InputException;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.jspecify.annotations.Nullable;

/** The laser scans of a bag. Opening reads it through once, so that damage is found before anything is written. */
public final class Recording {
    private static final int MOST_DAYS = 31;

    private final Path path;
    private final Bag bag;

    private final Survey survey = new Survey();
    private final NavigableMap<String, DoubleSummaryStatistics> topics = survey.topics;
    private final List<String> notices = new ArrayList<>();
    private final Rig rig;
    private final Map<String, Integer> scannerOfTopic = new HashMap<>();
    private final double start;
    private final double end;

    /** Without a rig, the poses come from the static transforms, or else the busiest scan topic is a scanner at the origin. */
    public Recording(Path path, @Nullable Rig given) {
        this.path = path;
        bag = Bag.open(path);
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
        start = survey.start.orElse(
                used.stream().mapToDouble(DoubleSummaryStatistics::getMin).min().orElseThrow());
        end = used.stream().mapToDouble(DoubleSummaryStatistics::getMax).max().orElseThrow();
        checkSpan(used);
        topics.keySet().stream()
                .filter(topic -> !scannerOfTopic.containsKey(topic))
                .forEach(topic -> notices.add(
                        "the scans on /" + topic + " were not used; a rig (--rig) must say where that scanner stands"));
    }

    private void checkSpan(List<DoubleSummaryStatistics> used) {
        double first =
                used.stream().mapToDouble(DoubleSummaryStatistics::getMin).reduce(start, Math::min);
        double last = Math.max(start, end);
        if (last - first > TimeUnit.DAYS.toSeconds(MOST_DAYS)) {
            throw new InputException(
                    path,
                    "its scans are stamped from " + Instant.ofEpochSecond((long) first) + " to "
                            + Instant.ofEpochSecond((long) last) + ", over the limit of " + MOST_DAYS
                            + " days; was the clock set while it recorded, or do the scanners not share one?");
        }
    }

    private String topicOf(Scanner scanner) {
        String named = scanner.topic();
        if (named == null && topics.size() == 1 && rig.scanners().size() == 1) {
            return topics.firstKey();
        }
        String id = scanner.id();
        List<String> wanted = named != null
                ? List.of(Survey.bare(named))
                : List.of(
                        id,
                        id + "/scan",
                        id + "_scan",
                        ScanRecorder.topics(rig).get(rig.scanners().indexOf(scanner)));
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
