package org.footfall.track;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.footfall.io.CsvWriter;

/** Writes the whole distribution of interest. */
public final class DistributionFile implements AutoCloseable {
    public static final String FILE = "interest-distribution.csv";

    /** A target that would show nothing but zeros has no row. */
    private static final double LEAST = 0.0005;

    private final CsvWriter csv;

    public DistributionFile(Path folder) {
        csv = new CsvWriter(
                folder.resolve(FILE), List.of("time", "id", "target", "approach", "proximity", "follow", "fused"));
    }

    public void write(Outlook outlook) {
        for (Outlook.Share share : outlook.shares()) {
            double[] values = {share.approach(), share.proximity(), share.follow(), share.fused()};
            if (Arrays.stream(values).anyMatch(value -> value >= LEAST)) {
                csv.row()
                        .decimal(Ticks.seconds(outlook.leading().tick()), 1)
                        .integer(outlook.leading().id())
                        .text(share.target());
                Arrays.stream(values).forEach(value -> csv.decimal(value, 3));
                csv.end();
            }
        }
    }

    public void flush() {
        csv.flush();
    }

    @Override
    public void close() {
        csv.close();
    }
}
