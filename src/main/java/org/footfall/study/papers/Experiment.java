package org.footfall.study.papers;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.footfall.io.Change;
import org.footfall.io.CsvWriter;
import org.footfall.io.FileFormat;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.report.Findings;
import org.footfall.report.Report;
import org.footfall.report.Table;
import org.footfall.run.RunFolder;
import org.footfall.study.batch.Effort;
import org.footfall.study.batch.Outcome;
import org.footfall.study.sweep.ExperimentKeys;
import org.footfall.study.sweep.Sweep;

/** An experiment file, and its study. */
public final class Experiment {

    /** The file of each study. */
    public static final List<FileFormat> FORMATS = List.of(
            new FileFormat("sweep", Sweep.KEYS),
            new FileFormat("coherence-paper", CoherenceProtocol.KEYS),
            new FileFormat("pair-models", PairModels.KEYS),
            new FileFormat("interest-paper", InterestFigures.KEYS),
            new FileFormat("interest-models", InterestModels.KEYS),
            new FileFormat("prediction", Prediction.KEYS));

    private Experiment() {}

    /** Reads an experiment or a list of scenes, and applies changes of the form {@code key.path=value}. */
    public static Setting load(Path file, List<String> changes) {
        Setting root = Yaml.read(file);
        changes.forEach(change -> Change.of(change).applyTo(root));
        root.checkFormat(1);
        return root;
    }

    /** Runs it, and writes its page and its table. Only a sweep can be shared out, or resumed. */
    public static Outcome run(Setting root, Path out, Effort effort) {
        return switch (root.read(ExperimentKeys.STUDY)) {
            case SWEEP -> Sweep.run(root, out, effort);
            case COHERENCE_PAPER -> study(root, out, effort, CoherenceProtocol::run);
            case PAIR_MODELS -> study(root, out, effort, PairModels::run);
            case INTEREST_PAPER -> study(root, out, effort, InterestFigures::run);
            case INTEREST_MODELS -> study(root, out, effort, InterestModels::run);
            case PREDICTION -> study(root, out, effort, Prediction::run);
        };
    }

    static Findings findings(Setting root, String about, List<Table> tables, List<Findings.Figure> figures) {
        return new Findings(
                root.read(ExperimentKeys.NAME, root.get(ExperimentKeys.STUDY).text()),
                about,
                List.of(),
                tables,
                figures);
    }

    private static Outcome study(Setting root, Path out, Effort effort, Function<Setting, Findings> study) {
        if (effort.shards() > 1) {
            throw root.get(ExperimentKeys.STUDY).error("only a sweep has shards");
        }
        RunFolder.checkFree(out);
        Findings findings = study.apply(root);
        Output.makeFolder(out);
        try (CsvWriter csv =
                new CsvWriter(out.resolve(Sweep.RESULTS), List.of("table", "row", "column", "value", "deviation"))) {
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
        return Outcome.of(findings, out.resolve(Report.FILE), List.of());
    }
}
