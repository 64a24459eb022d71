package org.footfall.track;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.footfall.io.CsvWriter;
import org.footfall.io.Text;

/** Writes {@code tracks.csv}. */
public final class TrackWriter implements AutoCloseable {
    public static final String FILE = "tracks.csv";

    private final CsvWriter csv;

    private TrackWriter(Path folder, String... extraColumns) {
        List<String> columns = new ArrayList<>(List.of("time", "id", "x", "y", "vx", "vy", "kind"));
        columns.addAll(List.of(extraColumns));
        csv = new CsvWriter(folder.resolve(FILE), columns);
    }

    public static TrackWriter forEstimates(Path folder) {
        return new TrackWriter(folder);
    }

    public static TrackWriter forTruth(Path folder) {
        return new TrackWriter(folder, "visible");
    }

    public void write(Frame frame) {
        frame.tracks().forEach(track -> row(frame.tick(), track).end());
    }

    public void writeTruth(Frame frame, IntPredicate visible) {
        frame.tracks()
                .forEach(track -> row(frame.tick(), track)
                        .integer(visible.test(track.id()) ? 1 : 0)
                        .end());
    }

    private CsvWriter row(long tick, Track track) {
        return csv.row()
                .decimal(Ticks.seconds(tick), 1)
                .integer(track.id())
                .decimal(track.x(), 3)
                .decimal(track.y(), 3)
                .decimal(track.vx(), 3)
                .decimal(track.vy(), 3)
                .text(Text.label(track.kind()));
    }

    public void flush() {
        csv.flush();
    }

    @Override
    public void close() {
        csv.close();
    }
}
