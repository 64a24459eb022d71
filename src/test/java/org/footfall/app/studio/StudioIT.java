package org.footfall.app.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.footfall.io.Bounds;
import org.footfall.io.Output;
import org.footfall.io.Threads;
import org.footfall.io.Yaml;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.emulator.Emulator;
import org.footfall.site.Exhibit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

class StudioIT {
    private static final String MARKUP = "<script>alert(1)</script>";

    @TempDir
    Path folder;

    private Path project;
    private Designer designer;

    @BeforeEach
    void start() throws IOException {
        project = Files.createDirectory(folder.resolve("project"));
        designer = new Designer(project, folder.resolve("errors.log"));
    }

    @AfterEach
    void nothingComplains() {
        if (designer != null) {
            try (Designer done = designer) {
                assertThat(done.browser.manage().logs().get(LogType.BROWSER).getAll())
                        .isEmpty();
            }
            assertThat(folder.resolve("errors.log")).isEmptyFile();
        }
    }

    private Path saveAs(String name) {
        designer.press("Save as");
        designer.type("name", name);
        designer.sees("Saved " + name + ".yaml");
        return project.resolve(name + ".yaml");
    }

    private void choose(String option) {
        designer.find("//option[text()='" + option + "']").click();
    }

    @Test
    void importsEditsUndoesRunsComparesOptimisesSavesAndReloads() {
        Path plan = folder.resolve("hall.wkt");
        Output.write(plan, "POLYGON ((0 0, 12000 0, 12000 8000, 0 8000, 0 0))");
        designer.press("Import");
        designer.find("//input[@name='plan']").sendKeys(plan.toString());
        designer.sees("mm gives 12 by 8 m");
        choose("Millimetres");
        designer.sees("floor: 96 square metres");
        designer.press("Import");
        designer.sees("Nobody can come in yet");

        designer.type("Length of a run", "1");
        designer.press("Door");
        designer.click(0.2, 4);
        designer.press("Exhibit");
        designer.click(6, 7.95);
        designer.type("Name", MARKUP);
        designer.press("Case");
        designer.drag(7, 3, 8, 4);
        designer.sees("Made of glass");
        designer.type("Name", "=1+1");
        designer.press("Scanner");
        designer.click(0.05, 0.05);
        designer.sees("% of the empty floor");
        designer.drag(0.1, 0.1, 7.5, 3.5);
        designer.sees("is outside the outline or inside an obstacle");
        designer.press("Undo");
        designer.sees("Ready to run");
        Path file = saveAs("hall");
        assertThat(file)
                .content()
                .contains("# The plan has no doors", "{id: scanner-1, model: utm-30lx, at: [0.1, 0.1], heading: 45}");

        designer.browser.executeScript("window.working = fetch; fetch = () => Promise.reject()");
        designer.sees("The studio does not answer");
        designer.browser.executeScript("fetch = working");
        designer.press("Run");
        choose("Fastest");
        designer.press("Simulate");
        designer.sees("Simulated: hall, seed 1");
        designer.sees("Open the report");
        assertThat(project.resolve("runs/hall-1/exhibits.csv")).content().contains("=1+1");

        designer.press("Design");
        designer.drag(7.5, 3.5, 4.5, 2.5);
        designer.find("//nav/button[@value='compare']").click();
        designer.type("seeds", "3");
        designer.find("//button[@id='start-compare']").click();
        designer.sees("Time spent in crowding");

        designer.press("Optimise");
        designer.sees("Exhibits that may move");
        designer.find("//label[text()='" + MARKUP + "']");
        designer.press("Start the search");
        designer.press("Cancel");
        designer.sees("Cancelled.");
        designer.find("//input[@value='best_tracking']").click();
        choose("Quick");
        designer.press("Start the search");
        designer.press("Use this design");
        designer.sees("The design is in your plan");

        designer.press("Save");
        designer.find("//small[text()='Saved']");
        designer.browser.navigate().refresh();
        designer.press("=1+1");
        assertThat(designer.find("//input[@name='X']").getDomProperty("value")).isEqualTo("4");
        Scenario saved = Scenario.load(file);
        assertThat(saved.site().exhibits()).extracting(Exhibit::id).containsExactly(MARKUP, "=1+1");
        assertThat(saved.rig().scanners().get(0).at())
                .isEqualTo(Scenario.load(project.resolve("runs/hall-optimise-1/results/scenario.yaml"))
                        .rig()
                        .scanners()
                        .get(0)
                        .at());
    }

    @Test
    void tracesAnImageAndKeepsDoorsInTheirWalls() {
        designer.find("//button[starts-with(text(), 'Trace')]");
        designer.browser
                .findElement(By.id("background"))
                .sendKeys(Path.of("docs/report.png").toAbsolutePath().toString());
        designer.sees("whose length you know");
        designer.drag(0, 0, 10, 0);
        designer.type("length", "5");
        designer.press("Set scale");
        designer.press("Undo");
        designer.press("Undo");
        designer.find("//button[@value='select'][@aria-pressed='true']");
        designer.press("Redo");
        designer.press("Redo");
        designer.press("Floor");
        designer.drag(1, 1, 11, 9);
        designer.press("Door");
        designer.click(10.8, 5);
        designer.press("Wall");
        designer.click(5, 1.05);
        designer.click(5, 5);
        new Actions(designer.browser).sendKeys(Keys.ENTER).perform();
        designer.drag(11, 2.5, 13, 2.5);
        designer.sees("Ready to run");

        Path file = saveAs("traced");
        assertThat(file)
                .content()
                .contains(
                        "outline: [[1, 1], [13, 1], [13, 9], [1, 9]]",
                        "{id: wall-1, line: [[5, 1], [5, 5]]}",
                        "line: [[13, 4], [13, 6]]",
                        "image: background-1.png");
        assertThat(Yaml.read(file).get("background").get("width").number(new Bounds(0, 100)))
                .isCloseTo(10, within(0.1));
    }

    @Test
    void switchesToAMarkedLiveRunAndChartsAPersonsInterest() {
        // The one visitor stays at the exhibit in the middle, where the click goes.
        String room = """
                floor: {outline: [[0, 0], [12, 0], [12, 12], [0, 12]]}
                doors: [{id: door, line: [[0, 2], [0, 4]]}]
                exhibits: [{id: '%s', at: [6, 6.6], distance: 0.6, attraction: 1, dwell: 3000}]
                arrivals: [{area: [[5, 3], [7, 3], [7, 4], [5, 4]], mix: {single: 1}}]
                rig: {scanners: [{model: utm-30lx, at: [0.1, 0.1], heading: 45}]}
                """.formatted(MARKUP);
        AtomicBoolean over = new AtomicBoolean();
        try (Emulator emulator = new Emulator(Scenario.parse(room), new Emulator.Options(2, null, null))) {
            Output.write(
                    project.resolve("room.yaml"),
                    room.replace(
                            "45}",
                            "45, device: '" + emulator.rig().scanners().get(0).device() + "'}"));
            Thread serving = Threads.start(
                    "emulator",
                    () -> emulator.serve(
                            1,
                            RunOptions.into(folder.resolve("emulator")).with((seconds, total) -> !over.get()),
                            () -> {}));
            designer.press("Open");
            designer.press("room.yaml");
            designer.find("//main[@class='live']//p[starts-with(text(), 'Live on an emulator')]");
            designer.find("//output[starts-with(text(), '0:1') and contains(text(), '1 tracked')]");
            WebElement floor = designer.find("//canvas[@id='floor']");
            new Actions(designer.browser).click(floor).perform();
            designer.find("//div[@class='legend']/span[text()='" + MARKUP + "']");
            designer.press("End the live run");
            designer.sees("Open the report");
            over.set(true);
            Threads.await(serving::join);
        }
    }
}
