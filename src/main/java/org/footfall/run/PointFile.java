package org.footfall.run;

import com.carrotsearch.hppc.LongHashSet;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.math3.util.FastMath;
import org.footfall.io.Bounds;
import org.footfall.io.CsvReader;
import org.footfall.io.CsvWriter;
import org.footfall.math.Point;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.footfall.track.Ticks;

/**
 * Writes and reads {@code points.csv}, a thinned sample of scan points for the replay: each scanner's whole first
 * scan, and the foreground of one tick in each period. The period starts as one tick and doubles whenever the file is
 * full, since the length of a live run is not known. The rows that this makes surplus are taken out on closing.
 */
public final class PointFile implements AutoCloseable {
    public static final String FILE = "points.csv";

    private static final List<String> COLUMNS = List.of("time", "x", "y", "moving");
    private static final int MOST_ROWS = 400_000;
    private static final int ALWAYS = Long.SIZE - 1;
    private static final double GRID = 0.07;
    private static final Bounds ANY = new Bounds(-1e10, 1e10);

    /** One point. The first scans are not {@code moving}. */
    public record Sample(long tick, double x, double y, boolean moving) {}

    private final Path file;
    private final CsvWriter csv;
    private final Rig rig;
    private final BitSet sampled = new BitSet();
    private final LongHashSet cells = new LongHashSet();

    /** By {@link #rank}, for those that are still wanted. */
    private final int[] rowsByRank = new int[Long.SIZE];

    private int rows;
    private long lastTick = -1;

    /** A period is 2 to this power of ticks. */
    private int level;

    PointFile(Path folder, Rig rig) {
        this.rig = rig;
        file = folder.resolve(FILE);
        csv = new CsvWriter(file, COLUMNS);
    }

    void write(long tick, List<Scan> scans, double[] foregroundX, double[] foregroundY) {
        cells.clear();
        if (foregroundX.length > 0 && rank(lastTick, tick) >= level) {
            for (int point = 0; point < foregroundX.length; point++) {
                write(new Sample(tick, foregroundX[point], foregroundY[point], true), rank(lastTick, tick));
            }
            lastTick = tick;
        }
        for (Scan scan : scans) {
            if (!sampled.get(scan.scanner())) {
                sampled.set(scan.scanner());
                writeWhole(tick, scan);
            }
        }
        while (rows >= MOST_ROWS && level < ALWAYS) {
            rows -= rowsByRank[level++];
        }
    }

    /** The highest level at which a tick is the first of its period. */
    private static int rank(long tickBefore, long tick) {
        return ALWAYS - Long.numberOfLeadingZeros(tickBefore ^ tick);
    }

    private void writeWhole(long tick, Scan scan) {
        Scanner scanner = rig.scanners().get(scan.scanner());
        for (int beam = 0; beam < scan.ranges().length; beam++) {
            if (scan.isValid(beam)) {
                double direction = scanner.direction(scan.angle(beam));
                Point at = scanner.at()
                        .plus(
                                scan.ranges()[beam] * FastMath.cos(direction),
                                scan.ranges()[beam] * FastMath.sin(direction));
                write(new Sample(tick, at.x(), at.y(), false), ALWAYS);
            }
        }
    }

    private void write(Sample sample, int rank) {
        if (cells.add((Math.round(sample.x() / GRID) << 32) + Math.round(sample.y() / GRID))) {
            write(csv, sample);
            rowsByRank[rank]++;
            rows++;
        }
    }

    private static void write(CsvWriter csv, Sample sample) {
        csv.row()
                .decimal(Ticks.seconds(sample.tick()), 1)
                .decimal(sample.x(), 2)
                .decimal(sample.y(), 2)
                .integer(sample.moving() ? 1 : 0)
                .end();
    }

    /** Gives each point, and says whether the file may end before the run did, as the full ones of version 0.1.0 do. */
    public static boolean read(Path file, Consumer<Sample> each) {
        int rows = 0;
        try (CsvReader csv = new CsvReader(file, "time", "x", "y", "moving")) {
            for (; csv.next(); rows++) {
                each.accept(new Sample(
                        Ticks.nearest(csv.number(0, ANY)),
                        csv.number(1, ANY),
                        csv.number(2, ANY),
                        csv.integer(3) == 1));
            }
        }
        return rows >= MOST_ROWS;
    }

    @Override
    public void close() {
        csv.close();
        if (level > 0) {
            lastTick = -1;
            CsvWriter.replace(file, COLUMNS, thinned -> read(file, sample -> keepIfWanted(sample, thinned)));
        }
    }

    private void keepIfWanted(Sample sample, CsvWriter thinned) {
        if (sample.moving() && rank(lastTick, sample.tick()) >= level) {
            lastTick = sample.tick();
        }
        if (!sample.moving() || sample.tick() == lastTick) {
            write(thinned, sample);
        }
    }
}
