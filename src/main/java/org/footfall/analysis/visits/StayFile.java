package org.footfall.analysis.visits;

import java.nio.file.Path;
import java.util.List;
import org.footfall.io.CsvWriter;
import org.footfall.track.Ticks;

/** Writes {@code stays.csv}. */
final class StayFile implements AutoCloseable {
    public static final String FILE = "stays.csv";

    private final CsvWriter csv;

    public StayFile(Path folder) {
        csv = new CsvWriter(folder.resolve(FILE), List.of("visitor", "party", "exhibit", "start", "end"));
    }

    /** The party is the group that the visitor moves with, or else their own id. */
    public void write(Stay stay, int party) {
        csv.row()
                .integer(stay.visitor())
                .integer(party)
                .text(stay.exhibit())
                .decimal(Ticks.seconds(stay.start()), 1)
                .decimal(Ticks.seconds(stay.end()), 1)
                .end();
    }

    @Override
    public void close() {
        csv.close();
    }
}
