package org.footfall.sensor.recording;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.footfall.io.InputException;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;

/** Which topic of a bag each scanner of a rig takes, and what the user should know of the others. */
final class TopicChoice {
    /** By the scanner's index in the rig. */
    final NavigableMap<Integer, ScanTopic> topics = new TreeMap<>();

    final List<String> notices = new ArrayList<>();
    private final Path path;
    private final Survey survey;
    private final Rig rig;
    /** Whether the rig is the user's, and not from the bag. */
    private final boolean isGiven;

    private final Map<String, ScanTopic> usable;

    TopicChoice(Path path, Survey survey, Rig rig, boolean isGiven) {
        this.isGiven = isGiven;
        this.path = path;
        this.survey = survey;
        this.rig = rig;
        usable = new TreeMap<>(survey.topics);
        usable.values().removeIf(topic -> topic.count() == 0);
        for (int index = 0; index < rig.scanners().size(); index++) {
            choose(index);
        }
        if (topics.isEmpty()) {
            throw new InputException(path, "no scanner of the rig has scans in this recording");
        }
        for (ScanTopic topic : survey.topics.values()) {
            topic.fault().ifPresent(notices::add);
            if (topic.count() > 0 && !topics.containsValue(topic)) {
                notices.add(
                        "the scans on /" + topic.name + " were not used; "
                                + survey.poseFault(topic)
                                        .orElse(
                                                topic.isScanner()
                                                        ? "a rig (--rig) must say where that scanner stands"
                                                        : "they have too few beams, or a rig (--rig) must say where that scanner stands"));
            }
        }
    }

    private void choose(int index) {
        Scanner scanner = rig.scanners().get(index);
        String own = ScanRecorder.topics(rig).get(index);
        if (survey.start.isPresent()
                && survey.frames.rank(ScanRecorder.frames(rig).get(index)) >= 0
                && !usable.containsKey(own)) {
            notices.add("scanner '" + scanner.id() + "' gave no scans in this recording");
            return;
        }
        ScanTopic topic = topicOf(scanner, own);
        if (topics.containsValue(topic)) {
            throw new InputException(path, "two scanners of the rig use the topic /" + topic.name);
        }
        topics.put(index, topic);
        if (!isGiven && survey.frames.moves(topic.frame)) {
            notices.add("the scanner on /" + topic.name
                    + " moves, so it finds only people who move; the tracks are in the frame '"
                    + survey.frames.pose(topic.frame).orElseThrow().parent() + "'");
        }
        Optional<Transform> stated = survey.frames.pose(topic.frame);
        survey.poseFault(topic)
                .or(() -> Optional.of("the scanner on /" + topic.name + " moves")
                        .filter(any -> isGiven && survey.frames.moves(topic.frame)))
                .or(() -> stated.filter(pose -> pose.isUpsideDown() != scanner.upsideDown())
                        .map(pose -> "the scanner on /" + topic.name + " is "
                                + (pose.isUpsideDown() ? "upside down" : "the right way up")))
                .ifPresent(says -> notices.add(
                        "by the bag's transforms " + says + "; the rig says otherwise, and its pose was used"));
    }

    private ScanTopic topicOf(Scanner scanner, String own) {
        String named = scanner.topic();
        List<ScanTopic> scanning = usable.values().stream()
                .filter(topic -> topic.isScanner() || usable.size() == 1)
                .toList();
        if (named == null && scanning.size() == 1 && rig.scanners().size() == 1) {
            return scanning.get(0);
        }
        String id = scanner.id();
        return (named != null ? Stream.of(own) : Stream.of(id, id + "/scan", id + "_scan", own))
                .map(usable::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new InputException(
                        path,
                        "scanner '" + id + "' of the rig "
                                + (named == null ? "needs a 'topic'" : "has no scans on '" + named + "'")
                                + "; this bag has scans on /" + String.join(", /", usable.keySet())));
    }
}
