package org.footfall.study.papers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.footfall.Prerequisites;
import org.footfall.io.InputException;
import org.footfall.io.Setting;
import org.footfall.perception.coherence.Weights;
import org.footfall.report.Findings;
import org.footfall.report.Report;
import org.footfall.study.batch.Effort;
import org.footfall.study.sweep.Sweep;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentTest {
    @TempDir
    Path folder;

    private Findings run(String name, String... changes) {
        return Experiment.run(
                        Experiment.load(Path.of("experiments", name + ".yaml"), List.of(changes)),
                        folder,
                        Effort.allCores())
                .findings();
    }

    private static double cell(Findings findings, int table, String row, String column) {
        return findings.tables().get(table).rows().get(row).get(column).value();
    }

    /** The expected figures are those of an independent implementation of the protocol. */
    @Test
    void theCoherencePaperIsReproducedFromItsOwnFiles() {
        Findings findings = run("papers/coherence-apt", "folder=" + Prerequisites.data("tracks/apt/original"));
        assertThat(cell(findings, 0, "delta", "non-coherent")).isCloseTo(99.1, within(3.0));
        assertThat(cell(findings, 0, "delta", "coherent")).isCloseTo(86.1, within(3.0));
        assertThat(cell(findings, 0, "cos theta", "non-coherent")).isCloseTo(87.7, within(5.0));
        assertThat(cell(findings, 0, "cos theta", "coherent")).isCloseTo(85.9, within(5.0));
        assertThat(cell(findings, 1, "cos phi", "tandem")).isCloseTo(97.6, within(3.0));
        assertThat(cell(findings, 1, "cos phi", "side by side")).isCloseTo(96.3, within(3.0));
        assertThat(cell(findings, 3, "nu, m", "value")).isCloseTo(0.718, within(0.02));
    }

    @Test
    void theProtocolRunsOnSimulatedTracksAndSaysSo() {
        Findings findings = run("papers/coherence-simulated", "repeats=3", "scenes.0.set=duration=400", "name=<b>mine");
        assertThat(findings.figures())
                .hasSize(5)
                .allMatch(figure -> figure.pictures().size() == 2);
        assertThat(folder.resolve(Report.FILE)).content().contains("(simulated)", "&lt;b&gt;mine");
        assertThat(folder.resolve(Sweep.RESULTS)).content().contains("thresholds,coherent,");
    }

    @Test
    void theInterestPapersFiguresAreDrawn() {
        assertThat(run("papers/interest").figures())
                .hasSize(2)
                .allMatch(figure -> figure.pictures().size() == 3);
    }

    @Test
    void theDefaultModelOfCoherenceBeatsThePapersOnEveryScene() {
        Findings findings = run("models/pairs", "folder=" + Prerequisites.data(""));
        Map.of("APT", 0.96, "ETH", 0.8, "Zara01", 0.92, "Students03", 0.88).forEach((scene, least) -> {
            assertThat(cell(findings, 0, scene, "default")).isGreaterThanOrEqualTo(least);
            assertThat(cell(findings, 0, scene, "fitted without the scene"))
                    .isGreaterThan(cell(findings, 0, scene, "paper, published"));
            assertThat(cell(findings, 2, scene, "calibration error")).isLessThan(0.05);
        });
        assertThat(cell(findings, 2, "APT", "formation right")).isGreaterThanOrEqualTo(0.97);
        assertThat(cell(findings, 1, "hall-full (simulated)", "default"))
                .isLessThanOrEqualTo(cell(findings, 1, "hall-full (simulated)", "paper, refitted") / 2);
    }

    @Test
    void theShippedWeightsAreNearWhatTheirTrainingGives() {
        Setting root = Experiment.load(
                Path.of("experiments/models/training.yaml"), List.of("folder=" + Prerequisites.data("")));
        Weights refitted = PairCalibration.weights(PairCalibration.scenes(root, root.get("folder")), "training")
                .weights();
        // Any change to the crowd draws the simulated scenes anew. The largest weights are about 6.
        Weights.SHIPPED
                .alone()
                .forEach((cue, weight) -> assertThat(refitted.alone().get(cue)).isCloseTo(weight, within(0.5)));
        Weights.SHIPPED
                .inCompany()
                .forEach((cue, weight) ->
                        assertThat(refitted.inCompany().get(cue)).isCloseTo(weight, within(0.5)));
    }

    @Test
    void theDefaultModelOfInterestHalvesThePapersError() {
        Findings findings = run(
                "models/interest",
                "scenes=[{name: museum, scenario: scenarios/museum.yaml, set: duration=240}, {name: fish-bird, scenario: scenarios/fish-bird.yaml}]");
        for (String scene : List.of("museum", "fish-bird")) {
            for (int table = 0; table < 2; table++) {
                assertThat(cell(findings, table, scene, "default"))
                        .isGreaterThan(0.85)
                        .isGreaterThan((1 + cell(findings, table, scene, "paper")) / 2);
            }
        }
    }

    @Test
    void predictionOnEthIsAsGoodAsConstantVelocity() {
        Findings findings = run("models/prediction", "folder=" + Prerequisites.data(""));
        assertThat(cell(findings, 0, "interest", "2 s ahead"))
                .isLessThan(cell(findings, 0, "constant velocity, from the last 0.8 s", "2 s ahead"));
    }

    @Test
    void aStudyOfNoScenesIsRefused() {
        assertThatThrownBy(() -> run("models/interest", "scenes=[]")).hasMessageContaining("expected a list of scenes");
    }

    @Test
    void missingDataSaysHowToNameIt() {
        assertThatThrownBy(() -> run("models/pairs"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("--set folder=DIR");
        assertThat(folder).isEmptyDirectory();
    }
}
