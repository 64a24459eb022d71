package org.footfall.sensor.device;

import java.util.ArrayList;
import java.util.List;
import org.footfall.io.Threads;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.jspecify.annotations.Nullable;

/** The devices that a rig names, and no others. While this is open, each is kept connected or is tried again and again. */
public final class Devices implements AutoCloseable {
    /** An emulator has this in its name, so that its scans never pass for real. */
    public static final String EMULATOR = "footfall emulator";

    private static final long MILLIS_TO_STOP = 2500;
    private static final double SECONDS_TO_MEASURE = 4;

    private final Rig rig;
    private final ReorderBuffer buffer;
    private final List<DeviceReader> readers = new ArrayList<>();
    private final List<Thread> threads = new ArrayList<>();

    /** Settled by the first device to answer. */
    private @Nullable Boolean emulated;

    private Devices(Rig rig) {
        this.rig = rig;
        buffer = new ReorderBuffer(rig.scanners().size());
    }

    /** Returns when each device has answered or has failed to, which takes a few seconds at most. */
    public static Devices connect(Rig rig) {
        Devices devices = new Devices(rig);
        for (int index = 0; index < rig.scanners().size(); index++) {
            Scanner scanner = rig.scanners().get(index);
            if (scanner.device() != null) {
                DeviceReader reader = new DeviceReader(index, scanner, devices.buffer, devices::admits);
                devices.readers.add(reader);
                devices.threads.add(Threads.start("device " + scanner.id(), reader));
            }
        }
        devices.readers.forEach(reader -> Threads.await(reader::awaitFirstTry));
        return devices;
    }

    private synchronized boolean admits(String name) {
        emulated = emulated == null ? Boolean.valueOf(name.contains(EMULATOR)) : emulated;
        return emulated == name.contains(EMULATOR);
    }

    public synchronized boolean areEmulated() {
        return Boolean.TRUE.equals(emulated);
    }

    public Rig rig() {
        return rig;
    }

    /** Whether any device has ever answered. */
    public boolean anyAnswered() {
        return statuses().stream().anyMatch(status -> status.name() != null);
    }

    /** Whether scans may be on their way. */
    public boolean anyStreams() {
        return statuses().stream().anyMatch(Status::answers);
    }

    /** Says that a device's scans come a further number of seconds after the others', whatever their stamps say. */
    void addDelay(int scanner, double seconds) {
        buffer.addDelay(scanner, seconds);
    }

    /** The longest of those delays, by which all scans are held back. */
    public double longestDelay() {
        return buffer.longestDelay();
    }

    /** What was mended in the devices' stamps. */
    List<String> clockNotices() {
        return readers.stream().flatMap(reader -> reader.clockNotice().stream()).toList();
    }

    public List<Status> statuses() {
        return readers.stream().map(DeviceReader::status).toList();
    }

    /** Where the devices differ from the rig's models. */
    public List<String> mismatches() {
        return readers.stream()
                .flatMap(reader -> reader.status().mismatch(reader.scanner()).stream())
                .toList();
    }

    /** Drops scans until the rate of each device that answers is known, or for a few seconds. */
    public void measure() {
        double start = now();
        while (now() - start < 1
                || (now() - start < SECONDS_TO_MEASURE
                        && statuses().stream().anyMatch(status -> status.answers() && status.rate() == 0))) {
            if (!anyAnswered() || Thread.currentThread().isInterrupted()) {
                return;
            }
            take(100);
        }
    }

    /** The next scan in order of time, or null if none is ready within some milliseconds. */
    public @Nullable Scan take(long millis) {
        try {
            return buffer.take(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return null;
        }
    }

    /** The present, on the scans' clock. */
    public double now() {
        return buffer.now(buffer.host(System.nanoTime()));
    }

    /** Scans that came after later ones had been passed on. */
    public long lateScans() {
        return buffer.late();
    }

    @Override
    public void close() {
        threads.forEach(Thread::interrupt);
        threads.forEach(thread -> Threads.await(() -> thread.join(MILLIS_TO_STOP)));
    }
}
