package org.footfall.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.footfall.app.cli.Terminal.footfall;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.footfall.run.Footfall;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ControllerTest {
    private static final String ROOM = """
        duration: 150
        floor: {outline: [[0, 0], [10, 0], [10, 7], [0, 7]]}
        doors: [{id: west, line: [[0, 2], [0, 4]]}, {id: east, line: [[10, 2], [10, 4]]}]
        exhibits: [{id: star, at: [6, 6.9], attraction: 0.9, dwell: 40}]
        arrivals: [{from: west, to: [east], per_minute: 14, mix: {single: 1}}]
        rig: {scanners: [{model: tim571, at: [0.2, 6.8], heading: 315}, {model: tim571, at: [9.8, 6.8], heading: 225}]}
        """;

    @TempDir
    Path folder;

    private int mostViewers(String controller) {
        return Footfall.simulate(
                        Scenario.parse(ROOM, "controller=" + controller),
                        1,
                        RunOptions.into(folder.resolve(controller)))
                .visits()
                .orElseThrow()
                .truth()
                .exhibits()
                .get("star")
                .peakViewers();
    }

    @Test
    void dimmingAFullExhibitKeepsItsCrowdSmaller() {
        assertThat(mostViewers("Spread")).isLessThan(mostViewers("none"));
        assertThat(folder.resolve("Spread/control.csv")).content().contains(",star,1.100", ",star,0.000");
    }

    @Test
    void aControllerIsNamedByItsClassAndNeedsScanners() throws IOException {
        assertThatThrownBy(() -> Scenario.parse(ROOM, "controller=Spred"))
                .hasMessageContaining("did you mean 'Spread'");
        assertThat(footfall(
                                "run",
                                Files.writeString(folder.resolve("room.yaml"), ROOM),
                                "--set",
                                "controller=Spread",
                                "--set",
                                "rig=null")
                        .err())
                .contains("needs a 'rig'");
    }
}
