package org.footfall.track;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.footfall.io.Bounds;
import org.footfall.io.CsvReader;
import org.footfall.io.CsvWriter;
import org.footfall.io.Text;

/** Writes and reads {@code interest.csv}. */
public final class InterestFile implements AutoCloseable {
    public static final String FILE = "interest.csv";

    static final String[] NEEDED = {"time", "id", "target"};

    private final CsvWriter csv;

    public InterestFile(Path folder) {
        csv = new CsvWriter(folder.resolve(FILE), List.of("time", "id", "target", "probability", "primitive"));
    }

    public void write(Interest interest) {
        Primitive primitive = interest.primitive();
        csv.row()
                .decimal(Ticks.seconds(interest.tick()), 1)
                .integer(interest.id())
                .text(interest.target())
                .decimal(interest.probability(), 3)
                .text(primitive == null ? "" : Text.label(primitive))
                .end();
    }

    /** Only the columns time, id and target are needed. */
    public static void read(Path file, Consumer<Interest> each) {
        read(file, new Description(), each);
    }

    /** The same, for tracks that may have names, and count in frames. */
    static void read(Path file, Description tracks, Consumer<Interest> each) {
        try (CsvReader csv = new CsvReader(file, NEEDED)) {
            read(csv, tracks, each);
        }
    }

    static void read(CsvReader csv, Description tracks, Consumer<Interest> each) {
        Clock clock = Clock.of(csv, tracks.frameRate);
        int id = csv.column("id");
        int target = csv.column("target");
        int probability = csv.column("probability");
        int primitive = csv.column("primitive");
        csv.forEachRow(() -> each.accept(new Interest(
                Ticks.nearest(clock.seconds()),
                tracks.ids.read(csv, id),
                csv.isEmpty(target) ? Interest.NONE : tracks.ids.target(csv.name(target)),
                csv.isEmpty(probability) ? 1 : csv.number(probability, Bounds.SHARE),
                csv.isEmpty(primitive) ? null : csv.choice(primitive, Primitive.class))));
    }

    public void flush() {
        csv.flush();
    }

    @Override
    public void close() {
        csv.close();
    }
}
