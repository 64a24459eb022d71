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
 * scan, and then the foreground of each tick until the file is full.
 */
public final class PointFile implements AutoCloseable {
    public static final String FILE = "points.csv";

    private static final int MOST_ROWS = 400_000;
    private static final double GRID = 0.07;
    private static final Bounds ANY = new Bounds(-1e10, 1e10);

    /** One point. The first scans are not {@code moving}. */
    public record Sample(long tick, double x, double y, boolean moving) {}

    private final CsvWriter csv;
    private final Rig rig;
    private final BitSet sampled = new BitSet();
    private final LongHashSet cells = new LongHashSet();
    private int rows;

    PointFile(Path folder, Rig rig) {
        this.rig = rig;
        csv = new CsvWriter(folder.resolve(FILE), List.of("time", "x", "y", "moving"));
    }

    void write(long tick, List<Scan> scans, double[] foregroundX, double[] foregroundY) {
        if (rows >= MOST_ROWS) {
            return;
        }
        cells.clear();
        for (int point = 0; point < foregroundX.length; point++) {
            write(new Sample(tick, foregroundX[point], foregroundY[point], true));
        }
        for (Scan scan : scans) {
            if (!sampled.get(scan.scanner())) {
                sampled.set(scan.scanner());
                writeWhole(tick, scan);
            }
        }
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
                write(new Sample(tick, at.x(), at.y(), false));
            }
        }
    }

    private void write(Sample sample) {
        if (cells.add((Math.round(sample.x() / GRID) << 32) + Math.round(sample.y() / GRID))) {
            csv.row()
                    .decimal(Ticks.seconds(sample.tick()), 1)
                    .decimal(sample.x(), 2)
                    .decimal(sample.y(), 2)
                    .integer(sample.moving() ? 1 : 0)
                    .end();
            rows++;
        }
    }

    /** Gives each point, and says whether the file filled up before the run's end. */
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
    }
}
