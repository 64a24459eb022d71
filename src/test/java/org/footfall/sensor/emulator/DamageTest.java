package org.footfall.sensor.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.footfall.io.Threads;
import org.footfall.io.Yaml;
import org.footfall.scan.Scan;
import org.footfall.sensor.device.Devices;
import org.footfall.site.Address;
import org.footfall.site.Rig;
import org.footfall.site.ScannerModel;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    private static final ScannerModel MODEL = Rig.read(Yaml.parse("rig", "scanners: [{model: rplidar-a1, at: [0, 0]}]"))
            .scanners()
            .get(0)
            .model();

    /** Every beam has the same range, which grows with the scan's number, so that any wrong one shows. */
    private static Scan even(int number) {
        float[] ranges = new float[MODEL.beams()];
        Arrays.fill(ranges, 1 + number % 1000 / 100f);
        return new Scan(
                0, number / MODEL.rate(), MODEL.beamInterval(), MODEL.firstAngle(), MODEL.step(), 0.15f, 12, ranges);
    }

    /** 1% of the bytes are wrong for a long while, between two clean stretches. */
    @ParameterizedTest
    @ValueSource(strings = {"scip", "cola-a", "cola-b", "rplidar"})
    @Timeout(60)
    void noWrongRangeGetsThrough(String scheme) throws Exception {
        Address.Protocol protocol = Address.Protocol.named(scheme, null);
        Random random = new Random(1);
        AtomicBoolean noisy = new AtomicBoolean();
        AtomicInteger passed = new AtomicInteger();
        try (Port port = new Port(protocol, MODEL, 0, 0);
                Relay relay = new Relay(port.address(), bytes -> {
                    passed.addAndGet(bytes.length);
                    for (int k = 0; k < bytes.length && noisy.get(); k++) {
                        bytes[k] ^= (byte) (random.nextInt(100) == 0 ? 1 + random.nextInt(255) : 0);
                    }
                });
                Devices devices = Devices.connect(
                        Rig.read(Yaml.parse("rig", "scanners: [{at: [0, 0], device: '" + relay.address() + "'}]")))) {
            List<Scan> scans = new CopyOnWriteArrayList<>();
            Thread taker = Threads.start("taker", () -> {
                while (!Thread.currentThread().isInterrupted()) {
                    Optional.ofNullable(devices.take(20)).ifPresent(scans::add);
                }
            });
            int number = 0;
            while (scans.size() < 5) {
                port.send(even(number++), System.nanoTime() + 20_000_000);
                Thread.sleep(20);
            }
            Thread.sleep(100);
            noisy.set(true);
            for (int end = number + 1500; number < end; ) {
                port.send(even(number++), 0);
            }
            for (int before = -1; before != passed.get(); Thread.sleep(100)) {
                before = passed.get();
            }
            noisy.set(false);
            for (int before = scans.size(); scans.size() < before + 5; Thread.sleep(20)) {
                port.send(even(number++), 0);
            }
            taker.interrupt();
            assertThat(devices.statuses().get(0).damaged()).isGreaterThan(500);
            assertThat(scans).allSatisfy(scan -> {
                assertThat(scan.ranges()).hasSize(MODEL.beams()).containsOnly(scan.ranges()[0]);
                assertThat(100.0 * scan.ranges()[0]).isCloseTo(Math.rint(100 * scan.ranges()[0]), within(1e-3));
            });
        }
    }
}
