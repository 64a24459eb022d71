package org.footfall.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.footfall.site.Site;
import org.footfall.track.InterestFile;
import org.footfall.track.InterestTable;
import org.footfall.track.Scale;
import org.footfall.track.TrackTable;
import org.footfall.track.TrackWriter;
import org.footfall.visits.Census;
import org.footfall.visits.VisitFigures;
import org.footfall.visits.Visits;
import org.jspecify.annotations.Nullable;

/** The tables of a finished run, each read once however many ask for it. */
public final class Tables {
    private final Map<Path, TrackTable> tracks = new ConcurrentHashMap<>();
    private final Map<List<Object>, InterestTable> interest = new ConcurrentHashMap<>();

    /** Of a folder, or a file itself. */
    public TrackTable tracks(Path path) {
        return tracks(path, Scale.UNSTATED);
    }

    /** The scale of the first who asks holds. */
    TrackTable tracks(Path path, Scale scale) {
        return tracks.computeIfAbsent(TrackTable.fileOf(path), file -> TrackTable.read(file, scale));
    }

    /** Spares reading a folder's tracks, which were just written from a table. */
    void wrote(Path folder, TrackTable table) {
        tracks.put(folder.resolve(TrackWriter.FILE), table);
    }

    /** A folder's interest, by the rows of some tracks. */
    InterestTable interest(Path folder, TrackTable about) {
        return interest.computeIfAbsent(
                List.of(folder, about), any -> new InterestTable(folder.resolve(InterestFile.FILE), about));
    }

    /** Measures the visits in a run's truth and in its estimates, as far as it has them, and writes their files. */
    @Nullable
    Visits visits(Path run, @Nullable Site site) {
        if (site == null) {
            return null;
        }
        Visits visits = Visits.of(site, census(run.resolve(RunFolder.TRUTH), site), census(run, site));
        if (visits.bySource().isEmpty()) {
            return null;
        }
        visits.write(run);
        return visits;
    }

    private @Nullable VisitFigures census(Path folder, Site site) {
        return Files.exists(folder.resolve(InterestFile.FILE))
                ? Census.take(site, tracks(folder), interest(folder, tracks(folder)))
                : null;
    }
}
