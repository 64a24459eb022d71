package org.footfall.report;

import gg.jte.Content;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.footfall.analysis.visits.Visits;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Resources;
import org.footfall.io.Threads;
import org.footfall.run.Manifest;
import org.footfall.run.PointFile;
import org.footfall.run.RunFolder;
import org.footfall.track.InterestFile;
import org.footfall.track.TrackSink;
import org.jspecify.annotations.Nullable;

/** Everything that the report's page shows. */
public record Report(
        Manifest manifest,
        List<Summary.Row> summary,
        Map<String, Map<String, Integer>> confusion,
        Content replay,
        List<String> replayNotes,
        String coherenceCaption,
        List<Picture> coherence,
        List<Picture> interest,
        Findings visits) {
    public static final String FILE = "report.html";

    /** Writes {@code report.html} into a finished run's folder. It reads each long file once, as a stream. */
    public static Report write(RunFolder folder) {
        Report report = of(RunData.read(folder));
        Pages.write("report.jte", report, folder.path().resolve(FILE));
        return report;
    }

    private static Report of(RunData run) {
        RunFolder folder = run.folder();
        Optional<Metrics> metrics = folder.metrics();
        Optional<Visits> visits = folder.visits();
        Gaps gaps = new Gaps();
        folder.file(Gaps.FILE).ifPresent(gaps::read);
        Replay replay = new Replay(run, gaps);
        CrowdCharts crowd = new CrowdCharts(run, visits);

        boolean hasTruth = run.truth() != null;
        Supplier<Census> truest =
                Threads.later(true, () -> play(run.truest(), hasTruth ? replay.truth : replay.tracks, crowd));
        folder.file(PointFile.FILE).ifPresent(replay.points::read);
        Census shown = hasTruth && run.tracks() != null ? play(run.tracks(), replay.tracks, frame -> {}) : truest.get();
        Supplier<List<Picture>> interest = Threads.later(true, () -> interest(run, shown, replay));
        int bodies = truest.get().tracks();
        Supplier<List<Picture>> coherence = Threads.later(true, crowd.pairs::draw);
        List<Findings.Figure> maps = crowd.maps();
        List<Picture> interestCharts = interest.get();

        List<Summary.Row> summary = new ArrayList<>(metrics.map(Summary::of).orElse(List.of()));
        if (run.tracks() != null && !hasTruth) {
            summary.add(0, Summary.found(bodies, run.pairs().size()));
        }
        visits.map(Summary::visits).ifPresent(summary::add);
        List<Table> tables = new ArrayList<>(List.of(gaps.sums(run.manifest().duration())));
        visits.map(VisitTables::of).ifPresent(tables::addAll);
        return new Report(
                run.manifest(),
                summary,
                metrics.map(Metrics::coherence)
                        .map(Metrics.PairScores::confusion)
                        .orElse(Map.of()),
                replay,
                replay.notes(),
                crowd.pairs.caption(),
                coherence.get(),
                interestCharts,
                new Findings("", "", List.of(gaps.list()), tables, maps));
    }

    private static Census play(@Nullable Path file, ReplayPaths paths, TrackSink charts) {
        Census census = new Census(charts::ended);
        if (file != null) {
            RunData.play(file, frame -> {
                paths.add(frame);
                charts.frame(frame);
                census.add(frame);
            });
        }
        return census;
    }

    /** Feeds the replay too. */
    private static List<Picture> interest(RunData run, Census shown, Replay replay) {
        InterestChart chart = new InterestChart(shown.longestOnFoot(), run.tracks() != null);
        run.shownInterest()
                .ifPresent(file -> InterestFile.read(file, row -> {
                    replay.interest.add(row);
                    chart.add(row);
                }));
        return chart.draw().stream().toList();
    }

    /** The modules as one script, since a page on disk cannot import files. */
    public String script() {
        return Stream.of("drawing.js", "moments.js", "replay.js")
                .map(module -> Resources.text(Report.class, module).replaceAll("(?m)^import .*", ""))
                .collect(Collectors.joining());
    }
}
