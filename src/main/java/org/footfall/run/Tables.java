package org.footfall.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.footfall.analysis.visits.StayFile;
import org.footfall.analysis.visits.VisitCounter;
import org.footfall.analysis.visits.VisitFigures;
import org.footfall.analysis.visits.Visits;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.InterestFile;
import org.footfall.track.InterestTable;
import org.footfall.track.Pair;
import org.footfall.track.PairFile;
import org.footfall.track.Scale;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackTable;
import org.footfall.track.TrackWriter;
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
        Visits visits = Visits.of(site, count(run.resolve(RunFolder.TRUTH), site, true), count(run, site, false));
        if (visits.bySource().isEmpty()) {
            return null;
        }
        visits.write(run);
        return visits;
    }

    /** Writes a folder's stays, and gives its figures. */
    private @Nullable VisitFigures count(Path folder, Site site, boolean isTruth) {
        if (!Files.exists(folder.resolve(InterestFile.FILE))) {
            return null;
        }
        Path pairs = folder.resolve(PairFile.FILE);
        Map<Integer, Integer> groups =
                Files.exists(pairs) ? Pair.groups(PairFile.readCoherent(pairs).keySet()) : Map.of();
        try (StayFile stays = new StayFile(folder)) {
            VisitCounter counter = isTruth
                    ? VisitCounter.ofTruth(site, groups, stays::write)
                    : VisitCounter.ofEstimates(site, groups, stays::write);
            play(tracks(folder), interest(folder, tracks(folder)), counter);
            return counter.finish();
        }
    }

    private static void play(TrackTable tracks, InterestTable interest, VisitCounter counter) {
        tracks.play(new TrackSink() {
            @Override
            public void frame(Frame frame) {
                List<Interest> interests = new ArrayList<>();
                for (int row : tracks.rowsAt(frame.tick())) {
                    String target = interest.target(row);
                    if (target != null) {
                        interests.add(new Interest(frame.tick(), tracks.id(row), target, 1, interest.primitive(row)));
                    }
                }
                counter.frame(frame, interests);
            }

            @Override
            public void ended(int id) {
                counter.ended(id);
            }
        });
    }
}
