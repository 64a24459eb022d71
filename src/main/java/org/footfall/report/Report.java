package org.footfall.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.footfall.analysis.visits.Visits;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Resources;
import org.footfall.io.Threads;
import org.footfall.run.Manifest;
import org.footfall.run.RunFolder;
import org.footfall.site.Site;
import org.footfall.track.TrackTable;

/** Everything that the report's page shows. */
public record Report(
        Manifest manifest,
        List<Summary.Row> summary,
        Map<String, Map<String, Integer>> confusion,
        String replay,
        List<String> replayNotes,
        String coherenceCaption,
        List<Picture> coherence,
        List<Picture> interest,
        Findings visits) {
    public static final String FILE = "report.html";

    /** Writes {@code report.html} into a finished run's folder. */
    public static Report write(RunFolder folder) {
        RunData run = RunData.read(folder);
        Optional<Metrics> metrics = folder.metrics();
        List<Summary.Row> summary = new ArrayList<>(metrics.map(Summary::of).orElse(List.of()));
        TrackTable tracks = run.tracks();
        if (tracks != null && run.truth() == null) {
            summary.add(0, Summary.found(tracks, run.pairs()));
        }
        folder.visits().map(Summary::visits).ifPresent(summary::add);
        Supplier<List<Picture>> coherence = Threads.later(true, () -> CoherenceCharts.draw(run));
        Supplier<Findings> visits = Threads.later(true, () -> visits(run));
        Replay replay = new Replay(run);
        InterestChart interest = new InterestChart(run);
        run.shownInterest(row -> {
            replay.add(row);
            interest.add(row);
        });
        Report report = new Report(
                run.manifest(),
                summary,
                metrics.map(Metrics::coherence)
                        .map(Metrics.PairScores::confusion)
                        .orElse(Map.of()),
                replay.encode(),
                replay.notes(),
                CoherenceCharts.caption(run),
                coherence.get(),
                interest.draw().stream().toList(),
                visits.get());
        Pages.write("report.jte", report, folder.path().resolve(FILE));
        return report;
    }

    private static Findings visits(RunData run) {
        Site site = run.site();
        Optional<Visits> visits = run.folder().visits();
        Stream<Findings.Figure> figures = site == null
                ? Stream.empty()
                : Stream.concat(
                        visits.map(measures -> VisitMaps.of(run, site, measures)).stream(),
                        run.folder().rig().map(rig -> CoverageMaps.of(run, site, rig)).stream());
        return new Findings("", "", List.of(), visits.map(VisitTables::of).orElse(List.of()), figures.toList());
    }

    /** The drawing module and its user as one script, since a page on disk cannot import files. */
    public String script() {
        return Resources.text(Report.class, "drawing.js")
                + Resources.text(Report.class, "replay.js").replaceFirst("^import .*", "");
    }
}
