package org.footfall.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.footfall.io.Threads;
import org.footfall.run.Manifest;
import org.footfall.run.RunFolder;
import org.footfall.site.Site;
import org.footfall.track.Interest;
import org.footfall.track.InterestFile;
import org.footfall.track.PairFile;
import org.footfall.track.Relation;
import org.footfall.track.TrackTable;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** What the report needs from a run folder, read once. */
record RunData(
        RunFolder folder,
        Manifest manifest,
        @Nullable Site site,
        @Nullable TrackTable tracks,
        @Nullable TrackTable truth,
        SortedMap<Long, Relation> pairs,
        @Nullable SortedMap<Long, Relation> truePairs) {

    static RunData read(RunFolder folder) {
        Supplier<Optional<TrackTable>> truth = Threads.later(
                true, () -> folder.file(RunFolder.TRUTH, TrackWriter.FILE).map(folder.tables()::tracks));
        return new RunData(
                folder,
                folder.manifest(),
                folder.site().orElse(null),
                folder.file(TrackWriter.FILE).map(folder.tables()::tracks).orElse(null),
                truth.get().orElse(null),
                folder.file(PairFile.FILE).map(PairFile::readCoherent).orElseGet(TreeMap::new),
                folder.file(RunFolder.TRUTH, PairFile.FILE)
                        .map(PairFile::readCoherent)
                        .orElse(null));
    }

    /** The tracks that pairs and interest are shown on: the estimates, or the truth of a run without scanners. */
    TrackTable shown() {
        return Objects.requireNonNull(tracks != null ? tracks : truth);
    }

    /** The true tracks where there are some, and else the estimates. */
    TrackTable truest() {
        return truth != null ? truth : shown();
    }

    SortedMap<Long, Relation> shownPairs() {
        return tracks != null ? pairs : Objects.requireNonNullElse(truePairs, pairs);
    }

    void shownInterest(Consumer<Interest> each) {
        Path holder = tracks != null ? folder.path() : folder.path().resolve(RunFolder.TRUTH);
        Optional.of(holder.resolve(InterestFile.FILE))
                .filter(Files::exists)
                .ifPresent(file -> InterestFile.read(file, each));
    }
}
