package org.footfall.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.footfall.app.cli.Terminal.footfall;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.footfall.analysis.visits.Visits;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Json;
import org.footfall.report.Report;
import org.footfall.run.Footfall;
import org.footfall.run.Manifest;
import org.footfall.run.RunFolder;
import org.footfall.study.batch.Effort;
import org.footfall.study.dataset.Dataset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users stored must open in every later version. Add to the files in {@code stored/}, and never change them. */
class StoredFormatsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void copy() throws IOException {
        PathUtils.copyDirectory(Path.of("src/test/resources/stored"), folder);
    }

    private Terminal.Result open(String command, String out) {
        return footfall(Arrays.stream((command + " --out @" + out).split(" ", -1))
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                .toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "scenario.yaml, run @scenario.yaml --input simulated",
        "scenario-2.yaml, run @scenario-2.yaml",
        "rig.yaml, track @run/scans.mcap --rig @rig.yaml",
        "scanner-model.yaml, run @scenario.yaml --input simulated --duration 1",
        "model.yaml, analyze @run/truth/tracks.csv --model @model.yaml",
        "model-2.yaml, analyze @run/truth/tracks.csv --model @model-2.yaml",
        "sweep.yaml, experiment @sweep.yaml",
        "sweep-2.yaml, experiment @sweep-2.yaml",
        "optimization.yaml, optimize @optimization.yaml",
        "optimization-2.yaml, optimize @optimization-2.yaml",
        "run/scans.mcap, track @run/scans.mcap"
    })
    void opensAndRefusesANewerFormat(String file, String command) throws IOException {
        open(command, "first").succeeded();
        raiseFormat(file);
        if (file.endsWith(".yaml")) {
            Files.writeString(folder.resolve(file), "\na_newer_key: 1\n", StandardOpenOption.APPEND);
        }
        Terminal.Result newer = open(command, "second");
        assertThat(newer.status()).isEqualTo(2);
        assertThat(newer.err()).contains(Path.of(file).getFileName().toString(), "format 2 needs a newer footfall");
    }

    private void raiseFormat(String file) throws IOException {
        String bytes = Files.readString(folder.resolve(file), StandardCharsets.ISO_8859_1);
        Files.writeString(
                folder.resolve(file),
                bytes.replaceFirst("(format(: |\": |\\x01\\x00{3}))1", "$12"),
                StandardCharsets.ISO_8859_1);
    }

    @Test
    void aRunFolderOpensWhole() throws IOException {
        RunFolder run = new RunFolder(folder.resolve("run"));
        assertThat(Json.pretty(run.metrics().orElseThrow()))
                .isEqualTo(Files.readString(run.path().resolve(Metrics.FILE)));
        assertThat(Json.pretty(run.visits().orElseThrow()))
                .isEqualTo(Files.readString(run.path().resolve(Visits.FILE)));
        assertThat(Report.write(run).manifest().title()).isEqualTo("Simulated: Stored, seed 1");
        assertThat(Footfall.score(run.path(), run.path()).tracking())
                .isEqualTo(run.metrics().orElseThrow().tracking());
        for (String file : List.of(Metrics.FILE, Visits.FILE, Manifest.FILE)) {
            raiseFormat("run/" + file);
        }
        Stream.<Runnable>of(run::metrics, run::visits, run::manifest)
                .forEach(reading ->
                        assertThatThrownBy(reading::run).hasMessageContaining("format 2 needs a newer footfall"));
    }

    @Test
    void aDatasetsManifestStillSaysHowToMakeIt() throws IOException {
        Dataset.Inventory stored = Dataset.read(folder.resolve(Dataset.MANIFEST));
        assertThat(Dataset.make(stored.dataset(), folder.resolve("again"), Effort.allCores())
                        .failures())
                .isEmpty();
        assertThat(Dataset.read(folder.resolve("again").resolve(Dataset.MANIFEST))
                        .runs())
                .hasSameSizeAs(stored.runs());
        raiseFormat(Dataset.MANIFEST);
        assertThat(open("dataset @manifest.json", "newer").err()).contains("format 2 needs a newer footfall");
    }

    @Test
    void initWritesExamplesThatRunAndOverwritesNothing() throws IOException {
        Path own = Files.writeString(
                Files.createDirectories(folder.resolve("new/scenarios")).resolve("museum.yaml"), "mine");
        assertThat(footfall("init", folder.resolve("new")).succeeded().out()).contains("left as they are: 1");
        assertThat(own).hasContent("mine");
        footfall("check", folder.resolve("new/scenarios/entrance-hall.yaml")).succeeded();
        assertThat(folder.resolve("new/schemas/scenario.json")).isNotEmptyFile();
    }
}
