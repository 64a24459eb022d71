package org.footfall.sensor.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeviceClockTest {
    /** An hour at 40 Hz on a clock that drifts by 200 ppm and wraps, over a link that is mostly quick. */
    @ParameterizedTest
    @ValueSource(doubles = {16_777.216, 4294.967296})
    void followsDriftThroughAWrapAndIgnoresLateArrivals(double period) {
        DeviceClock clock = new DeviceClock(period);
        Random random = new Random(1);
        for (int scan = 0; scan < 144_000; scan++) {
            double time = scan / 40.0;
            double arrival = 50 + time + (scan < 3 || random.nextInt(10) == 0 ? 0.15 : 0.002 * random.nextDouble());
            double mapped = clock.map((period - 600 + 1.0002 * time) % period, arrival, arrival);
            assertThat(mapped).isCloseTo(50 + time, within(time < 12 ? 0.16 : 0.004));
        }
    }

    @Test
    void aFastClockKeepsItsOwnIntervals() {
        DeviceClock clock = new DeviceClock(4294.967296);
        for (int scan = 0; scan < 4000; scan++) {
            assertThat(clock.map(7 + scan / 40.0, scan / 800.0, scan / 40.0)).isCloseTo(scan / 40.0, within(1e-9));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.5, 0.5, -20, 3000})
    void aStepOfTheClockIsCountedAndTakenOut(double step) {
        DeviceClock clock = new DeviceClock(16_777.216);
        for (int scan = 0; scan < 400; scan++) {
            double time = scan / 40.0;
            double mapped = clock.map(100 + time + (scan < 200 ? 0 : step), time, time);
            if (scan != 200 && scan != 201) {
                assertThat(mapped).isCloseTo(time, within(1e-6));
            }
        }
        assertThat(clock.faults()).isEqualTo(1);
    }

    @Test
    void oneWildStampIsDroppedAndARestartedClockIsSetAgain() {
        DeviceClock clock = new DeviceClock(4294.967296);
        double[] stamps = {100, 100.1, 900, 100.3, 0.0, 0.1, 0.2, 0.3};
        double[] mapped = IntStream.range(0, stamps.length)
                .mapToDouble(k -> Math.rint(1000 * clock.map(stamps[k], k / 10.0, k / 10.0)))
                .toArray();
        assertThat(Arrays.toString(mapped)).isEqualTo("[0.0, 100.0, NaN, 300.0, NaN, NaN, 600.0, 700.0]");
    }
}
