package org.footfall.sensor.recording;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;

/** Records a rig's scans and poses as ROS 2 messages in an MCAP file. */
public final class ScanRecorder implements AutoCloseable {
    public static final String FILE = "scans.mcap";

    private static final String FLOOR = "map";

    /** Reliable, and kept for those who subscribe later, as static transforms must be. */
    private static final String LATCHED = """
            - {history: 1, depth: 1, reliability: 1, durability: 1, deadline: {sec: 9223372036, nsec: 854775807}, \
            lifespan: {sec: 9223372036, nsec: 854775807}, liveliness: 1, \
            liveliness_lease_duration: {sec: 9223372036, nsec: 854775807}, avoid_ros_namespace_conventions: false}""";

    private final long start;
    private final List<String> frames;
    private final RosRecorder file;
    private final int[] channels;

    /** {@code start} is the time of day at time 0. */
    public ScanRecorder(Path folder, Rig rig, Instant start, boolean simulated) {
        this.start = TimeUnit.MILLISECONDS.toNanos(start.toEpochMilli());
        frames = frames(rig);
        file = new RosRecorder(
                folder.resolve(FILE),
                Map.of(Mcap.SIMULATED, String.valueOf(simulated), Mcap.START, String.valueOf(this.start)));
        int scans = file.schema("sensor_msgs/msg/LaserScan");
        int poses = file.schema("tf2_msgs/msg/TFMessage");
        channels = topics(rig).stream()
                .mapToInt(topic -> file.channel(scans, topic, ""))
                .toArray();
        file.write(
                file.channel(poses, Content.STATIC_TRANSFORMS, LATCHED),
                0,
                this.start,
                Transform.encode(this.start, FLOOR, frames, rig.scanners()));
    }

    /** The scanners' ids as names that ROS allows, and that differ. */
    public static List<String> frames(Rig rig) {
        Set<String> taken = new HashSet<>(Set.of(FLOOR));
        List<String> frames = new ArrayList<>();
        for (Scanner scanner : rig.scanners()) {
            String name = scanner.id().replaceAll("[^A-Za-z0-9]+", "_").replaceFirst("^(?![A-Za-z])_?", "scanner_");
            String unique = name;
            for (int number = 2; !taken.add(unique); number++) {
                unique = name + number;
            }
            frames.add(unique);
        }
        return frames;
    }

    /** Each scanner's topic, without its leading slash. */
    static List<String> topics(Rig rig) {
        List<String> frames = frames(rig);
        return IntStream.range(0, frames.size())
                .mapToObj(k -> Survey.bare(
                        Objects.requireNonNullElse(rig.scanners().get(k).topic(), frames.get(k) + "/scan")))
                .toList();
    }

    public void write(Scan scan) {
        long nanos = start + Math.round(1e9 * scan.time());
        file.write(
                channels[scan.scanner()],
                scan.time(),
                nanos,
                new LaserScanMessage(frames.get(scan.scanner()), scan).encode(nanos));
    }

    /** After this, all that was written survives the death of the program. */
    public void flush() {
        file.flush();
    }

    @Override
    public void close() {
        file.close();
    }
}
