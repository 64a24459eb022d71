package org.footfall.manual;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "docs/figures",
        description = "Measures the manual's figures of accuracy and validation, and writes them into its pages.")
public final class FiguresCommand implements Callable<Integer> {
    static final List<Path> PAGES =
            List.of(Path.of("README.md"), Path.of("docs/accuracy.md"), Path.of("docs/validation.md"));

    /** Each part takes the folder of public data, and gives the text for each of its markers. */
    static final Map<String, Function<Path, Map<String, String>>> PARTS = new TreeMap<>(Map.of(
            "simulation",
            data -> RunFigures.simulation(),
            "crowds",
            data -> RunFigures.crowds(),
            "real-paths",
            RunFigures::realPaths,
            "coherence",
            StudyFigures::coherence,
            "interest",
            data -> StudyFigures.interest(),
            "prediction",
            StudyFigures::prediction,
            "visits",
            data -> VisitErrorFigures.measure(),
            "real-scans",
            RealScanFigures::measure,
            "validation",
            ValidationFigures::measure,
            "jams",
            data -> JamFigures.measure()));

    private static final List<String> DATA_SETS = List.of(
            "tracks/apt/original",
            "tracks/eth",
            "tracks/zara01",
            "tracks/students03",
            "tracks/juelich",
            "scans/ros1",
            "scans/ros2",
            "devices/cola");

    @Spec
    private CommandSpec command;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            required = true,
            description = "The folder of public data that docs/accuracy.md describes.")
    private Path data;

    @Parameters(paramLabel = "PART", description = "Any of: ${DEFAULT-VALUE}. The default is all of them.")
    private List<String> parts = List.copyOf(PARTS.keySet());

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new FiguresCommand()).setExecutionExceptionHandler((failure, line, parsed) -> {
            if (!(failure instanceof InputException)) {
                throw failure;
            }
            line.getErr().println("figures: " + failure.getMessage());
            return ExitCode.USAGE;
        });
    }

    @Override
    public Integer call() {
        for (String part : parts) {
            if (!PARTS.containsKey(part)) {
                throw new InputException("PART", Text.unknown("part", part, PARTS.keySet()));
            }
        }
        for (String set : DATA_SETS) {
            if (!Files.isDirectory(data.resolve(set))) {
                throw new InputException(
                        "--data " + data, "there is no " + set + " in it; see docs/accuracy.md#public-data");
            }
        }
        MarkedPages pages = new MarkedPages(PAGES);
        parts.parallelStream().distinct().forEach(part -> {
            pages.rewrite(part, PARTS.get(part).apply(data.toAbsolutePath()));
            command.commandLine().getOut().println("Rewrote " + part);
        });
        return ExitCode.OK;
    }
}
