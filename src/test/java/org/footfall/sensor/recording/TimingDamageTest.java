package org.footfall.sensor.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever happens to the timing of a good recording, the walkers who were in view come out, and a note names the cause. */
class TimingDamageTest {
    @TempDir
    Path folder;

    /** What the recorder's log times are worth. */
    enum Logs {
        /** Those of a recorder that heard the scans. */
        HEARD,
        /** Copied from the stamps, or from a clock that the scanners share with the recorder. */
        STAMPS,
        /** Those of a program that converted the bag. */
        USELESS
    }

    private final List<String> causes = new ArrayList<>();
    private final List<double[]> outages = new ArrayList<>();

    static IntStream seeds() {
        return IntStream.rangeClosed(1, 100);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void walkersInViewComeOut(int seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        int scanners = 1 + random.nextInt(2);
        double rate = List.of(7.5, 10.0, 20.0).get(random.nextInt(3));
        Logs logs = Logs.values()[Math.max(0, random.nextInt(5) - 2)];
        Room room = new Room(scanners, 55, rate, 0.01, Room.crossing(5, random.nextBoolean()));
        room.messages.forEach(each -> each.logged += 0.03 + 0.01 * random.nextDouble());
        int disturbed = random.nextInt(3);
        for (int third = 0; third < 3; third++) {
            if (third == disturbed || random.nextBoolean()) {
                damage(room, random, random.nextInt(scanners), 3.03 + 17 * third + 8 * random.nextDouble(), logs);
            }
        }
        if (scanners == 2 && random.nextBoolean()) {
            double offset = (random.nextBoolean() ? 1 : -1)
                    * (logs == Logs.HEARD ? size(random, 0.1, 1e5) : size(random, 0.25, 2));
            room.between(1, -1, 99).forEach(each -> each.stamp += offset);
            causes.add("offset");
        }
        for (Room.Message each : room.messages) {
            each.logged = switch (logs) {
                case HEARD -> each.logged;
                case STAMPS -> each.stamp;
                case USELESS -> 1.8e9 + each.time / 1000;
            };
        }
        reorder(room, random, logs);

        Tracked tracked = Tracked.of(room, folder);

        tracked.assertFindsAll(time -> outages.stream().noneMatch(out -> time > out[0] - 0.2 && time < out[1] + 0.2));
        outages.forEach(out -> tracked.assertNobodyBetween(out[0] + 1 / rate + 0.05, out[1] - 0.1));
        assertThat(tracked.tracks()).as(tracked.notices()).isLessThanOrEqualTo(5L + outages.size());
        assertThat(tracked.notices()).contains(causes);
        assertThat(tracked.gaps().isEmpty()).isEqualTo(!causes.contains("silent") && !causes.contains("frozen"));
    }

    private static double size(SplittableRandom random, double least, double most) {
        return least * Math.pow(most / least, random.nextDouble());
    }

    private void damage(Room room, SplittableRandom random, int scanner, double from, Logs logs) {
        double to = from + 1.5 + 5 * random.nextDouble();
        boolean alone = room.between(1, -1, 99).isEmpty();
        // Without log times, a step ahead looks like an outage, and a small one like jitter.
        double back = -size(random, logs == Logs.HEARD ? 0.15 : 3, 1e6);
        double either = random.nextBoolean() ? back : -back;
        switch (random.nextInt(4)) {
            case 0 -> {
                boolean all = alone || random.nextBoolean();
                room.silence(all ? -1 : scanner, from, to);
                note("silent", all, from, to);
            }
            case 1 -> {
                room.freeze(scanner, from, to);
                note("frozen", alone, from, to);
            }
            case 2 -> {
                double step = logs == Logs.HEARD ? either : back;
                room.between(logs == Logs.HEARD ? scanner : -1, from, 99).forEach(each -> each.stamp += step);
                causes.add("stepped");
            }
            default -> {
                room.between(scanner, from, from + 0.14 + 0.6 * random.nextDouble())
                        .forEach(each -> each.stamp += either);
                causes.add("bad stamp");
            }
        }
    }

    private void note(String cause, boolean blind, double from, double to) {
        causes.add(cause);
        if (blind) {
            outages.add(new double[] {from, to});
        }
    }

    private void reorder(Room room, SplittableRandom random, Logs logs) {
        int way = random.nextInt(6);
        if (way == 0 && !room.between(1, -1, 99).isEmpty()) {
            room.messages.sort(Comparator.comparingInt(each -> each.scanner));
        } else if (way == 1 && logs == Logs.HEARD) {
            Collections.shuffle(room.messages, new Random(random.nextLong()));
        } else if (way == 2 && logs == Logs.HEARD) {
            room.messages.sort(Comparator.comparingInt(each -> -(int) (each.time / 17.3)));
        } else {
            return;
        }
        causes.add("out of order");
    }
}
