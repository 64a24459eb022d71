package org.footfall.experiment;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.footfall.io.CsvWriter;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.report.Pages;
import org.footfall.run.RunFolder;

/** An experiment file, and its study. */
public final class Experiment {
    public static final String PAGE = "report.html";
    public static final String RESULTS = "results.csv";

    private enum Study {
        COHERENCE_PAPER,
        PAIR_MODELS,
        INTEREST_PAPER,
        INTEREST_MODELS,
        PREDICTION
    }

    private Experiment() {}

    /** Reads an experiment or a list of scenes, and applies changes of the form {@code key.path=value}. */
    public static Setting load(Path file, List<String> changes) {
        Setting root = Yaml.read(file);
        changes.forEach(change -> Yaml.set(root, change));
        root.checkFormat(1);
        return root;
    }

    /** Runs it, and writes its page and its table into a new or empty folder. */
    public static Findings run(Setting root, Path out) {
        RunFolder.checkFree(out);
        Findings findings = switch (root.get("study").choice(Study.class)) {
            case COHERENCE_PAPER -> CoherenceProtocol.run(root);
            case PAIR_MODELS -> PairModels.run(root);
            case INTEREST_PAPER -> InterestFigures.run(root);
            case INTEREST_MODELS -> InterestModels.run(root);
            case PREDICTION -> Prediction.run(root);
        };
        Output.makeFolder(out);
        try (CsvWriter csv =
                new CsvWriter(out.resolve(RESULTS), List.of("table", "row", "column", "value", "deviation"))) {
            for (Table table : findings.tables()) {
                table.rows()
                        .forEach((row, cells) -> cells.forEach((column, cell) -> csv.row()
                                .text(table.title())
                                .text(row)
                                .text(column)
                                .decimal(cell.value(), 4)
                                .decimal(cell.deviation(), 4)
                                .end()));
            }
        }
        Pages.write("findings.jte", findings, out.resolve(PAGE));
        return findings;
    }

    /** Refuses keys that neither every experiment nor this study has. */
    static void allowKeys(Setting root, String... own) {
        root.allowKeys(Stream.concat(Stream.of("format", "name", "study"), Stream.of(own))
                .toList());
    }
}
