package org.footfall.sensor.recording;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.geometry.euclidean.threed.Rotation;
import org.apache.commons.math3.geometry.euclidean.threed.RotationConvention;
import org.apache.commons.math3.geometry.euclidean.threed.RotationOrder;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.scan.Scan;

/** A recording of a 10 by 8 m room with walkers, who are discs, for tests to damage and write as an MCAP file. */
final class Room {
    static final double EPOCH = 1_700_000_000;
    static final int BEAMS = 361;
    private static final double RADIUS = 0.18;
    static final double[][] POSES = {{5, 0.2, 90}, {5, 7.8, -90}};

    /** Goes evenly from each {time, x, y} to the next, and is absent before and after. */
    record Walker(List<double[]> way) {
        Walker(double[]... way) {
            this(List.of(way));
        }

        Point at(double time) {
            for (int k = 1; k < way.size(); k++) {
                double[] from = way.get(k - 1);
                double[] to = way.get(k);
                if (time >= from[0] && time <= to[0]) {
                    return new Point(from[1], from[2])
                            .toward(new Point(to[1], to[2]), (time - from[0]) / (to[0] - from[0]));
                }
            }
            return null;
        }
    }

    static final class Message {
        final int scanner;
        final double time;
        double stamp;
        double logged;
        float[] ranges;

        Message(int scanner, double time, float[] ranges) {
            this.scanner = scanner;
            this.time = time;
            this.ranges = ranges;
            stamp = EPOCH + time;
            logged = EPOCH + time;
        }
    }

    final List<Walker> walkers;
    final List<Message> messages = new ArrayList<>();
    /** Records that come before the scans. */
    final List<byte[]> head = new ArrayList<>();

    UnaryOperator<byte[]> packing = bytes -> bytes;

    /** Walkers who cross one after another, every 10 s; with {@code bothWays}, every other one goes back. */
    static List<Walker> crossing(int count, boolean bothWays) {
        return IntStream.range(0, count)
                .mapToObj(k -> {
                    // Those who go back keep to a lane of their own, or each would be the last one turning round.
                    double from = bothWays && k % 2 == 1 ? 9.6 : 0.4;
                    double lane = 2 + k % 2 * 4;
                    return new Walker(
                            new double[] {4 + 10 * k, from, bothWays ? lane : 2.5 + k % 3 * 1.5},
                            new double[] {12 + 10 * k, 10 - from, bothWays ? lane : 3 + k % 2 * 2.5});
                })
                .toList();
    }

    Room(int scanners, double seconds, double rate, double noise, List<Walker> walkers) {
        this(scanners, seconds, rate, noise, walkers, time -> POSES[0], time -> List.of());
    }

    /** The first scanner has the pose of each time, and the furniture may move too. */
    Room(
            int scanners,
            double seconds,
            double rate,
            double noise,
            List<Walker> walkers,
            DoubleFunction<double[]> firstPose,
            DoubleFunction<List<Segment>> furniture) {
        this.walkers = walkers;
        Random random = new Random(1);
        for (int scan = 0; scan < seconds * rate; scan++) {
            for (int scanner = 0; scanner < scanners; scanner++) {
                float[] ranges = new float[BEAMS];
                List<Point> present = present(scan / rate);
                double[] pose = scanner == 0 ? firstPose.apply(scan / rate) : POSES[scanner];
                List<Segment> sides = furniture.apply(scan / rate);
                for (int beam = 0; beam < BEAMS; beam++) {
                    ranges[beam] = (float) (range(pose, beam, present, sides) + noise * random.nextGaussian());
                }
                messages.add(new Message(scanner, scan / rate, ranges));
            }
        }
        for (int scanner = 0; scanner < scanners; scanner++) {
            head.add(message(
                    STATIC,
                    EPOCH,
                    pose("map", "l" + scanner, POSES[scanner][0], POSES[scanner][1], 0, 0, POSES[scanner][2])));
        }
    }

    List<Point> present(double time) {
        return walkers.stream()
                .map(walker -> walker.at(time))
                .filter(Objects::nonNull)
                .toList();
    }

    private static double range(double[] pose, int beam, List<Point> present, List<Segment> sides) {
        double angle = Math.toRadians(pose[2] - 90 + 180.0 * beam / (BEAMS - 1));
        double dx = Math.cos(angle);
        double dy = Math.sin(angle);
        double range = Math.min(
                Math.abs((dx > 0 ? 10 - pose[0] : pose[0]) / dx), Math.abs((dy > 0 ? 8 - pose[1] : pose[1]) / dy));
        for (Segment side : sides) {
            range = Math.min(range, side.rayDistance(pose[0], pose[1], dx, dy));
        }
        for (Point body : present) {
            double along = (body.x() - pose[0]) * dx + (body.y() - pose[1]) * dy;
            double inside = along * along - Math.pow(body.distance(pose[0], pose[1]), 2) + RADIUS * RADIUS;
            range = inside > 0 && along > 0 ? Math.min(range, along - Math.sqrt(inside)) : range;
        }
        return range;
    }

    /** The messages of one scanner, or of all for -1, after one time and before another. */
    List<Message> between(int scanner, double from, double to) {
        return messages.stream()
                .filter(each -> (scanner < 0 || each.scanner == scanner) && each.time > from && each.time < to)
                .toList();
    }

    void silence(int scanner, double from, double to) {
        messages.removeAll(new HashSet<>(between(scanner, from, to)));
    }

    void freeze(int scanner, double from, double to) {
        List<Message> frozen = between(scanner, from - 0.01, to);
        frozen.forEach(each -> each.ranges = frozen.get(0).ranges);
    }

    /** Gives the beams from the first up to a share of them one range. */
    void cover(int scanner, double from, double to, double share, float range) {
        between(scanner, from, to).forEach(each -> Arrays.fill(each.ranges, 0, (int) (share * BEAMS), range));
    }

    static final int STATIC = 10;
    static final int MOVING = 11;
    static final int RANGEFINDER = 12;
    static final int ODOMETRY = 13;

    /** Angles are in degrees. */
    static byte[] pose(String parent, String child, double x, double y, double roll, double pitch, double yaw) {
        Rotation turn = new Rotation(
                RotationOrder.ZYX,
                RotationConvention.VECTOR_OPERATOR,
                Math.toRadians(yaw),
                Math.toRadians(pitch),
                Math.toRadians(roll));
        Bytes bytes = Bytes.cdr().int32(1).header(0, parent).frame(child).align(Double.BYTES);
        DoubleStream.of(x, y, 0, turn.getQ1(), turn.getQ2(), turn.getQ3(), -turn.getQ0())
                .forEach(value -> bytes.int64(Double.doubleToLongBits(value)));
        return bytes.toArray();
    }

    /** The start of an odometry message, with a heading in degrees. */
    static byte[] odometry(String parent, String child, double x, double y, double yaw) {
        Bytes bytes = Bytes.cdr().header(0, parent).frame(child).align(Double.BYTES);
        DoubleStream.of(x, y, 0, 0, 0, Math.sin(Math.toRadians(yaw / 2)), Math.cos(Math.toRadians(yaw / 2)))
                .forEach(value -> bytes.int64(Double.doubleToLongBits(value)));
        return bytes.toArray();
    }

    static byte[] scan(String frame, double stamp, float[] ranges) {
        double step = ranges.length > 1 ? Math.PI / (ranges.length - 1) : 0;
        return new LaserScanMessage(frame, new Scan(0, 0, 0, -Math.PI / 2, step, 0.05f, 30, ranges))
                .encode(Math.round(1e6 * stamp) * 1000)
                .toArray();
    }

    static byte[] message(int channel, double logged, byte[] data) {
        long nanos = Math.round(1e6 * logged) * 1000;
        return new Bytes()
                .record(
                        Mcap.MESSAGE,
                        new Bytes()
                                .int16(channel)
                                .int32(0)
                                .int64(nanos)
                                .int64(nanos)
                                .raw(data))
                .toArray();
    }

    private static Bytes channel(int id, int schema, String topic) {
        return new Bytes().int16(id).int16(schema).text(topic).text("cdr").int32(0);
    }

    byte[] bytes(List<Message> some) {
        Bytes file = new Bytes()
                .raw(Mcap.MAGIC.getBytes(StandardCharsets.ISO_8859_1))
                .record(Mcap.SCHEMA, new Bytes().int16(1).text("sensor_msgs/msg/LaserScan"))
                .record(Mcap.SCHEMA, new Bytes().int16(2).text("tf2_msgs/msg/TFMessage"))
                .record(Mcap.SCHEMA, new Bytes().int16(3).text("nav_msgs/msg/Odometry"))
                .record(Mcap.CHANNEL, channel(ODOMETRY, 3, "/odom"))
                .record(Mcap.CHANNEL, channel(0, 1, "/s0"))
                .record(Mcap.CHANNEL, channel(1, 1, "/s1"))
                .record(Mcap.CHANNEL, channel(RANGEFINDER, 1, "/rangefinder"))
                .record(Mcap.CHANNEL, channel(STATIC, 2, "/tf_static"))
                .record(Mcap.CHANNEL, channel(MOVING, 2, "/tf"));
        head.forEach(file::raw);
        some.forEach(each -> file.raw(
                message(each.scanner, each.logged, packing.apply(scan("l" + each.scanner, each.stamp, each.ranges)))));
        return file.record(Mcap.FOOTER, new Bytes()).toArray();
    }

    Path write(Path folder) throws IOException {
        return Files.write(Files.createDirectories(folder).resolve("room.mcap"), bytes(messages));
    }
}
