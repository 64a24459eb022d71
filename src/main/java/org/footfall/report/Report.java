package org.footfall.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Resources;
import org.footfall.run.Manifest;
import org.footfall.run.RunFolder;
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
        List<Picture> interest) {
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
        Replay replay = new Replay(run);
        Report report = new Report(
                run.manifest(),
                summary,
                metrics.map(Metrics::coherence)
                        .map(Metrics.PairScores::confusion)
                        .orElse(Map.of()),
                replay.encode(),
                replay.notes(),
                CoherenceCharts.caption(run),
                CoherenceCharts.draw(run),
                InterestChart.draw(run).stream().toList());
        Pages.write("report.jte", report, folder.path().resolve(FILE));
        return report;
    }

    /** The drawing module and its user as one script, since a page on disk cannot import files. */
    public String script() {
        return Resources.text(Report.class, "drawing.js")
                + Resources.text(Report.class, "replay.js").replaceFirst("^import .*", "");
    }
}
