package org.footfall.study.dataset;

import java.nio.file.Path;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.run.Footfall;
import org.footfall.scenario.Scenario;
import org.footfall.study.batch.Batch;
import org.footfall.study.batch.Effort;
import org.footfall.study.batch.Outcome;

/** Makes a dataset, or makes one again from its manifest. */
public final class Dataset {
    public static final String MANIFEST = "manifest.json";
    private static final int FORMAT = 1;
    /** The size is expected from this many runs. */
    private static final int SAMPLE = 20;

    /** The content of {@code manifest.json}. It is complete unless runs failed. */
    public record Inventory(
            int format,
            String version,
            boolean simulated,
            boolean complete,
            Definition dataset,
            List<Entry> runs,
            List<String> failures) {}

    private Dataset() {}

    /** The folder is new or empty, or holds an earlier part of the same dataset. */
    public static Outcome make(Definition definition, Path out, Effort effort) {
        List<LabelledRun> runs = definition.runs();
        Scenario scenario = Scenario.parse(Json.line(definition.scenario()));
        Batch.State state = Batch.run(out, Json.map("dataset", definition), runs, expectedBytes(runs), effort);
        if (state.missing() > 0) {
            return Outcome.unfinished(state, out.resolve(Datasheet.FILE));
        }
        List<Entry> entries = runs.stream()
                .filter(state.folder()::isFinished)
                .map(run -> Json.read(state.folder().of(run).resolve(Entry.FILE), Entry.class))
                .toList();
        if (definition.exports().contains(Export.MOT)) {
            entries.stream()
                    .collect(Collectors.groupingBy(
                            Entry::split,
                            Collectors.mapping(
                                    entry -> StringUtils.substringAfter(entry.name(), '/'),
                                    Collectors.joining("\n", "name\n", "\n"))))
                    .forEach((split, names) -> Output.write(out.resolve(split).resolve("seqmap.txt"), names));
        }
        Output.write(
                out.resolve(MANIFEST),
                Json.pretty(new Inventory(
                        FORMAT,
                        Footfall.version(),
                        true,
                        state.failures().isEmpty(),
                        definition,
                        entries,
                        state.failures())));
        return Outcome.of(
                new Datasheet(definition, entries, out).findings(scenario.name(), state.failures()),
                out.resolve(Datasheet.FILE),
                state.failures());
    }

    private static long expectedBytes(List<LabelledRun> runs) {
        LongSummaryStatistics bytes = new LongSummaryStatistics();
        for (LabelledRun run : runs.subList(0, Math.min(SAMPLE, runs.size()))) {
            try {
                bytes.accept(run.expectedBytes());
            } catch (InputException unluckyDraw) {
                // That run will fail in its turn, and be reported then.
            }
        }
        return Math.round(bytes.getAverage());
    }

    /** Whether a file is a manifest, and not a scenario. */
    public static boolean isManifest(Path file) {
        return Json.hasKey(file, "dataset");
    }

    public static Inventory read(Path manifest) {
        return Json.readStored(manifest, Inventory.class, FORMAT);
    }

    /** A run whose files differ from the manifest's is a failure. */
    public static Outcome rebuild(Path manifest, Path out, Effort effort) {
        Inventory original = read(manifest);
        boolean sameVersion = original.version().equals(Footfall.version());
        if (!sameVersion) {
            effort.notices()
                    .accept("The manifest is from footfall " + original.version()
                            + ", and only that version can make its"
                            + " files again. This is a new dataset from the same definition; do not mix the two");
        }
        Outcome outcome = make(original.dataset(), out, effort);
        if (outcome.findings() == null) {
            return outcome;
        }
        Set<Entry> made = Set.copyOf(read(out.resolve(MANIFEST)).runs());
        List<String> unlike = original.runs().stream()
                .filter(entry -> !made.contains(entry))
                .map(entry -> entry.name() + ": its checksums differ from those in " + manifest
                        + (sameVersion ? "" : ", which footfall " + original.version() + " made"))
                .toList();
        if (unlike.isEmpty()) {
            effort.notices().accept("Every checksum equals that in " + manifest);
        }
        return new Outcome(
                outcome.findings(),
                outcome.page(),
                Stream.concat(outcome.failures().stream(), unlike.stream()).toList(),
                0);
    }
}
