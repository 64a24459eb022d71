package org.footfall.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.footfall.evaluation.Metrics;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.report.Summary;
import org.footfall.run.Footfall;
import org.footfall.track.TrackTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "score", description = "Scores any tracker's output, and writes metrics.json beside it.")
final class ScoreCommand implements Runnable {
    private static final double FEW = 0.1;

    @Mixin
    private Screen screen;

    @Parameters(paramLabel = "DIR", description = "Holds tracks.csv, and pairs.csv and interest.csv if there are any.")
    private Path estimates;

    @Option(
            names = "--truth",
            paramLabel = "DIR",
            required = true,
            description = "Holds the true files, or is a simulated run.")
    private Path truth;

    @Option(names = "--json", description = "Prints all scores as JSON, and writes nothing.")
    private boolean json;

    @Mixin
    private ScaleOptions scale;

    @Override
    public void run() {
        Metrics metrics = Footfall.score(estimates, scale.scale(), truth);
        Metrics.TrackingScores scores = Objects.requireNonNull(metrics.tracking());
        if (scores.truePositives() < FEW * Math.min(scores.falsePositives(), scores.falseNegatives())) {
            screen.err()
                    .println(Screen.asNote(
                            "hardly an estimate is near a true body; do both have the same clock, origin and axes?"));
        }
        Objects.requireNonNullElse(metrics.notices(), List.<String>of())
                .forEach(notice -> (json ? screen.err() : screen.out()).println(Screen.asNote(notice)));
        if (json) {
            screen.print(Json.pretty(metrics));
            return;
        }
        Summary.of(metrics).forEach(screen.out()::println);
        Path file = TrackTable.fileOf(estimates).resolveSibling(Metrics.FILE);
        if (isReplaceable(file)) {
            Output.write(file, Json.pretty(metrics));
            screen.say("All scores: " + file);
        } else {
            screen.say(file + " was left as it is; --json prints all scores");
        }
    }

    /** Only an earlier result of this command is replaced: never a run's own scores, nor another program's file. */
    private static boolean isReplaceable(Path file) {
        if (!Files.exists(file)) {
            return Files.isWritable(file.toAbsolutePath().getParent());
        }
        try {
            Metrics earlier = Json.read(file, Metrics.class);
            return earlier.format() == Metrics.FORMAT && earlier.tracking() != null && earlier.crowd() == null;
        } catch (InputException notOurs) {
            return false;
        }
    }
}
