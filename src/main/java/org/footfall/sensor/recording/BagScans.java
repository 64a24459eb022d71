package org.footfall.sensor.recording;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.footfall.io.InputException;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.jspecify.annotations.Nullable;

/** The laser scans of a bag, in order of time and by one clock. */
public class BagScans {
    private static final int MOST_DAYS = 31;
    /** In seconds. */
    static final double LONGEST = MOST_DAYS * 86_400.0;

    private final Path path;
    private final boolean simulated;
    private final List<String> notices = new ArrayList<>();
    private final Rig rig;
    private final Set<Integer> scanners;
    private final ScanTimes timeline;
    private final double start;
    private final double end;

    /** For a rig that is still to be calibrated. */
    public static BagScans withRoughPoses(Path path, Rig rig) {
        return new BagScans(path, rig, true);
    }

    protected BagScans(Path path, @Nullable Rig given, boolean roughPoses) {
        this.path = path;
        Bag bag = Bag.open(path);
        Survey survey = new Survey();
        bag.read(survey).ifPresent(notices::add);
        if (survey.fileOrder.isEmpty()) {
            throw new InputException(
                    path,
                    survey.topics.values().stream()
                            .flatMap(topic -> topic.fault().stream())
                            .findFirst()
                            .orElse("this bag holds no LaserScan messages"
                                    + (notices.isEmpty() ? "" : ", and is cut off")));
        }
        simulated = survey.simulated;
        rig = given != null ? given : survey.rig(path);
        TopicChoice choice = new TopicChoice(path, survey, rig, given != null);
        notices.addAll(choice.notices);
        ScanTopic first = choice.topics.firstEntry().getValue();
        if (given == null
                && !survey.frames.isEmpty()
                && survey.frames.pose(first.frame).isEmpty()) {
            notices.add("no transform places the frame '" + first.frame + "' of /" + first.name
                    + ", so that scanner is taken to stand at the origin");
        }
        scanners = Set.copyOf(choice.topics.keySet());
        Trajectories trajectories =
                new Trajectories(bag, survey.frames, given == null ? choice.topics.values() : List.of());
        timeline = new ScanTimes(bag, trajectories, rig.scanners().size(), choice.topics, survey.start);
        checkSpan();
        timeline.checkOffsets(rig, roughPoses);
        notices.addAll(timeline.notices(rig, survey.fileOrder));
        start = timeline.start();
        end = timeline.end();
    }

    private void checkSpan() {
        if (!(timeline.end() - timeline.start() <= LONGEST)) {
            throw new InputException(
                    path,
                    "its scans are stamped from " + Instant.ofEpochSecond((long) timeline.start()) + " to "
                            + Instant.ofEpochSecond((long) timeline.end()) + ", over the limit of " + MOST_DAYS
                            + " days; do the scanners not share a clock? A rig (--rig) can leave a scanner out");
        }
    }

    public Path path() {
        return path;
    }

    public Rig rig() {
        return rig;
    }

    /** Whether a scanner of the rig has any scans here. */
    public boolean hasScans(int scanner) {
        return scanners.contains(scanner);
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

    /** Gives the scans in order of time, counted from the first, for as long as the taker says yes. */
    public void play(Predicate<Scan> taker) {
        timeline.play(taker);
    }

    /** Whether footfall recorded it from its simulator or its emulator. */
    public boolean isSimulated() {
        return simulated;
    }
}
