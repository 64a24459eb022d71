package org.footfall.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.footfall.io.Bounds;
import org.footfall.io.CsvReader;
import org.footfall.run.Manifest;
import org.footfall.run.RunFolder;
import org.footfall.site.Site;
import org.footfall.track.Covariance;
import org.footfall.track.Frame;
import org.footfall.track.InterestFile;
import org.footfall.track.Kind;
import org.footfall.track.Pair;
import org.footfall.track.PairFile;
import org.footfall.track.Relation;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** The small files of a run folder, and the paths of its long ones. Pairs are the coherent ones, by {@link Pair#key}. */
record RunData(
        RunFolder folder,
        Manifest manifest,
        @Nullable Site site,
        @Nullable Path tracks,
        @Nullable Path truth,
        Map<Long, Relation> pairs,
        @Nullable Map<Long, Relation> truePairs) {

    static final Bounds ANY = new Bounds(-1e10, 1e10);

    static RunData read(RunFolder folder) {
        return new RunData(
                folder,
                folder.manifest(),
                folder.site().orElse(null),
                folder.file(TrackWriter.FILE).orElse(null),
                folder.file(RunFolder.TRUTH, TrackWriter.FILE).orElse(null),
                folder.file(PairFile.FILE).map(PairFile::readCoherent).orElseGet(TreeMap::new),
                folder.file(RunFolder.TRUTH, PairFile.FILE)
                        .map(PairFile::readCoherent)
                        .orElse(null));
    }

    /** Gives the frames of a run's own tracks, which need no sorting or resampling. */
    static void play(Path file, Consumer<Frame> each) {
        try (CsvReader csv = new CsvReader(file, "time", "id", "x", "y", "vx", "vy", "kind")) {
            int time = csv.column("time");
            int id = csv.column("id");
            int x = csv.column("x");
            int y = csv.column("y");
            int vx = csv.column("vx");
            int vy = csv.column("vy");
            int kind = csv.column("kind");
            for (boolean more = csv.next(); more; ) {
                double seconds = csv.number(time, ANY);
                List<Track> tracks = new ArrayList<>();
                do {
                    tracks.add(new Track(
                            csv.integer(id),
                            csv.number(x, ANY),
                            csv.number(y, ANY),
                            csv.number(vx, ANY),
                            csv.number(vy, ANY),
                            csv.choice(kind, Kind.class),
                            Covariance.ASSUMED));
                    more = csv.next();
                } while (more && csv.number(time, ANY) == seconds);
                if (more && csv.number(time, ANY) < seconds) {
                    throw csv.error(
                            "the rows are no longer in order of time, as the run wrote them; sort them by time");
                }
                each.accept(new Frame(Ticks.nearest(seconds), tracks));
            }
        }
    }

    /** The true tracks where there are some, and else the estimates. */
    @Nullable
    Path truest() {
        return truth != null ? truth : tracks;
    }

    /** Pairs and interest are shown on the estimates, or on the truth of a run without scanners. */
    Map<Long, Relation> shownPairs() {
        return tracks != null ? pairs : Objects.requireNonNullElse(truePairs, pairs);
    }

    Optional<Path> shownInterest() {
        return tracks != null ? folder.file(InterestFile.FILE) : folder.file(RunFolder.TRUTH, InterestFile.FILE);
    }
}
