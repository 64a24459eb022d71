package org.footfall.sensor.recording;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.footfall.io.Output;
import org.footfall.scan.Scan;
import org.jspecify.annotations.Nullable;

/**
 * Passes on scans in order of time, as they are read in the order of a file. Their times are known beforehand, so each
 * leaves as soon as no earlier one is unread. The ranges of those that wait go to a temporary file when they are many.
 */
final class ScanSorter implements AutoCloseable {
    private static final long MOST_BEAMS_IN_MEMORY = 4 << 20;

    /** A scan whose ranges are on the disk has none. */
    private record Waiting(Scan scan, long number, long position, int beams) {}

    private final Predicate<Scan> taker;
    /** By scanner: the earliest time from each of its scans on. */
    private final double[][] earliest;

    private final int[] read;
    private final PriorityQueue<Waiting> waiting = new PriorityQueue<>(
            Comparator.<Waiting>comparingDouble(each -> each.scan.time()).thenComparingLong(Waiting::number));
    private long count;
    private long beamsInMemory;
    private @Nullable FileChannel spill;

    /** {@code times} are each scanner's, in the order of the file. */
    ScanSorter(double[][] times, Predicate<Scan> taker) {
        this.taker = taker;
        read = new int[times.length];
        earliest = new double[times.length][];
        for (int scanner = 0; scanner < times.length; scanner++) {
            double[] least = ArrayUtils.add(times[scanner], Double.POSITIVE_INFINITY);
            for (int scan = least.length - 2; scan >= 0; scan--) {
                least[scan] = Math.min(least[scan], least[scan + 1]);
            }
            earliest[scanner] = least;
        }
    }

    /** How many scans of a scanner have come. */
    int count(int scanner) {
        return read[scanner];
    }

    /** Says whether the taker wants more. */
    boolean add(Scan scan) {
        read[scan.scanner()]++;
        double unread = Double.POSITIVE_INFINITY;
        for (int scanner = 0; scanner < read.length; scanner++) {
            unread = Math.min(unread, earliest[scanner][read[scanner]]);
        }
        try {
            waiting.add(store(scan, scan.time() > unread));
            while (!waiting.isEmpty() && waiting.element().scan.time() <= unread) {
                if (!taker.test(load(waiting.remove()))) {
                    return false;
                }
            }
            return true;
        } catch (IOException e) {
            throw Output.unwritable(FileUtils.getTempDirectory().toPath(), e);
        }
    }

    private Waiting store(Scan scan, boolean mustWait) throws IOException {
        int beams = scan.ranges().length;
        if (!mustWait || beamsInMemory < MOST_BEAMS_IN_MEMORY) {
            beamsInMemory += beams;
            return new Waiting(scan, count++, -1, beams);
        }
        if (spill == null) {
            spill = FileChannel.open(
                    Files.createTempFile("footfall", ".scans"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        long position = spill.size();
        Channels.newOutputStream(spill.position(position))
                .write(new Bytes().singles(scan.ranges()).toArray());
        return new Waiting(scan.with(ArrayUtils.EMPTY_FLOAT_ARRAY), count++, position, beams);
    }

    private Scan load(Waiting stored) throws IOException {
        if (stored.position < 0) {
            beamsInMemory -= stored.beams;
            return stored.scan;
        }
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * stored.beams).order(ByteOrder.LITTLE_ENDIAN);
        IOUtils.readFully(Objects.requireNonNull(spill).position(stored.position), bytes);
        float[] ranges = new float[stored.beams];
        bytes.flip().asFloatBuffer().get(ranges);
        return stored.scan.with(ranges);
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(spill);
    }
}
