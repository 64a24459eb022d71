package org.footfall.sensor.device;

import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.footfall.io.InputException;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;
import org.footfall.site.Address;
import org.footfall.site.Scanner;
import org.jspecify.annotations.Nullable;

/** Looks after one device on a thread of its own: connects, passes on its scans, notices silence, and tries again. */
final class DeviceReader implements Runnable {
    private static final double FIRST_PAUSE = 0.25;
    private static final double LONGEST_PAUSE = 4;

    /** A motor needs some seconds to come up to speed. After that, this long without a good scan is a failure. */
    private static final double SPIN_UP = 6;

    private static final double WATCHDOG = 1.5;

    /** Checksums this short let some damaged scans through, so after much damage this many in a row must be good. */
    private static final int MOST_SUSPICION = 6;

    private static final int INTERVALS_FOR_A_RATE = 4;

    private final int index;
    private final Scanner scanner;
    private final Address address;
    private final ReorderBuffer buffer;
    private final Predicate<String> admits;
    private final CountDownLatch tried = new CountDownLatch(1);
    private final DescriptiveStatistics intervals = new DescriptiveStatistics(40);
    private @Nullable String name;
    private @Nullable String trouble;
    private @Nullable Scan latest;
    private long scans;
    private long damaged;
    private int clockFaults;
    private double pause = FIRST_PAUSE;

    /** {@code admits} says whether a device of some name may join the run. */
    DeviceReader(int index, Scanner scanner, ReorderBuffer buffer, Predicate<String> admits) {
        this.index = index;
        this.scanner = scanner;
        address = Objects.requireNonNull(scanner.device());
        this.buffer = buffer;
        this.admits = admits;
    }

    @Override
    public void run() {
        try {
            while (!Thread.currentThread().isInterrupted()) {
                try (Link link = Link.open(address)) {
                    attend(link, Driver.of(address.protocol(), link));
                } catch (IOException e) {
                    note(null, StringUtils.uncapitalize(InputException.describe(e)));
                }
                TimeUnit.MILLISECONDS.sleep((long) (1000 * pause));
                pause = Math.min(LONGEST_PAUSE, 2 * pause);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } finally {
            // Nobody may wait for ever on a thread that has died.
            if (tried.getCount() > 0) {
                note(null, "its driver failed");
            }
        }
    }

    private void attend(Link link, Driver driver) throws IOException, InterruptedException {
        // What a device calls itself reaches terminals and files.
        String answer = StringUtils.abbreviate(driver.start().replaceAll("[^ -~]", "?"), 80);
        try {
            if (!admits.test(answer)) {
                throw new IOException("real and emulated devices never mix in one run");
            }
            buffer.setStreaming(index, true);
            note(answer, null);
            stream(link, driver);
        } finally {
            buffer.setStreaming(index, false);
            stopQuietly(driver);
        }
    }

    private static void stopQuietly(Driver driver) {
        try {
            driver.stop();
        } catch (IOException alreadyGone) {
            return;
        }
    }

    private void stream(Link link, Driver driver) throws IOException, InterruptedException {
        DeviceClock clock = new DeviceClock(driver.clockPeriod());
        int suspicion = 0;
        link.allow(SPIN_UP);
        while (!Thread.currentThread().isInterrupted()) {
            Scan scan = next(driver, suspicion);
            suspicion = (int) Plane.clamp(suspicion + (scan == null ? 1 : -1), 0, MOST_SUSPICION);
            int faults = clock.faults();
            double time = scan == null || suspicion > 0 ? Double.NaN : time(scan, clock, link);
            if (scan == null || Double.isNaN(time)) {
                count(null);
                countClockFaults(clock.faults() - faults);
            } else {
                Scan timed = scan.from(index, time);
                count(timed);
                buffer.put(timed);
                pause = FIRST_PAUSE;
                link.allow(WATCHDOG);
            }
        }
    }

    private static @Nullable Scan next(Driver driver, int suspicion) throws IOException {
        try {
            return driver.next();
        } catch (Link.Silence e) {
            throw suspicion > 1 ? new IOException("its scans are damaged", e) : e;
        }
    }

    /** A scan is stamped at its first beam, and sent after its last. */
    private double time(Scan scan, DeviceClock clock, Link link) {
        double began = buffer.host(link.arrival()) - scan.beamInterval() * scan.ranges().length;
        return Double.isNaN(scan.time()) ? buffer.now(began) : clock.map(scan.time(), began, buffer.now(began));
    }

    private synchronized void count(@Nullable Scan scan) {
        if (scan == null) {
            damaged++;
            return;
        }
        if (latest != null) {
            intervals.addValue(scan.time() - latest.time());
        }
        latest = scan;
        scans++;
    }

    private synchronized void countClockFaults(int more) {
        clockFaults += more;
    }

    synchronized Optional<String> clockNotice() {
        return Optional.of(clockFaults)
                .filter(count -> count > 0)
                .map(count -> "the clock of scanner '" + scanner.id() + "' stepped or gave a bad stamp "
                        + (count == 1 ? "once" : count + " times") + "; its scans were timed anew by their arrival");
    }

    private synchronized void note(@Nullable String answer, @Nullable String failure) {
        name = answer == null ? name : answer;
        trouble = failure;
        tried.countDown();
    }

    void awaitFirstTry() throws InterruptedException {
        tried.await();
    }

    Scanner scanner() {
        return scanner;
    }

    synchronized Status status() {
        // The mean evens out jitter, and the median keeps lost scans out of it.
        double longest = intervals.getN() < INTERVALS_FOR_A_RATE ? Double.NaN : 1.5 * intervals.getPercentile(50);
        double interval = Arrays.stream(intervals.getValues())
                .filter(each -> each < longest)
                .average()
                .orElse(0);
        return new Status(
                scanner.id(),
                address.toString(),
                name,
                trouble,
                scans,
                damaged,
                latest == null ? 0 : latest.ranges().length,
                latest == null ? 0 : Math.rint(1e4 * Math.toDegrees(Math.abs(latest.step()))) / 1e4,
                interval > 0 ? Math.rint(10 / interval) / 10 : 0);
    }
}
