package org.footfall.study.validation;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.footfall.io.CsvWriter;
import org.footfall.io.Output;
import org.footfall.io.Text;
import org.footfall.report.Pages;

/** The page and the table of a validation. */
public record ValidationReport(List<Trial.Result> results, long firstSeed) {
    public static final String PAGE = "validation.html";
    public static final String TABLE = "validation.csv";

    public long count(Verdict.Outcome outcome) {
        return results.stream().mapToLong(result -> result.count(outcome)).sum();
    }

    public void write(Path folder) {
        Output.makeFolder(folder);
        try (CsvWriter csv = new CsvWriter(
                folder.resolve(TABLE), List.of("scenario", "check", "simulated", "real", "bound", "outcome"))) {
            for (Trial.Result result : results) {
                for (Verdict verdict : result.verdicts()) {
                    csv.row().text(result.name()).text(verdict.what());
                    Stream.of(verdict.simulated(), verdict.real())
                            .forEach(value -> csv.decimal(Objects.requireNonNullElse(value, Double.NaN), 4));
                    csv.text(verdict.bound())
                            .text(Text.label(verdict.outcome()))
                            .end();
                }
            }
        }
        Pages.write("validation.jte", this, folder.resolve(PAGE));
    }
}
