package org.footfall.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.footfall.Prerequisites;
import org.footfall.analysis.visits.VisitFigures;
import org.footfall.analysis.visits.Visits;
import org.footfall.run.Footfall;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogType;

class ReportTest {
    private static final String HOSTILE = "</script><img src=x onerror=alert(1)>";

    @TempDir
    Path folder;

    private Path report(String... changes) {
        Scenario scenario = Scenario.load(Path.of("scenarios/entrance-hall.yaml"), changes);
        Report.write(Footfall.simulate(scenario, 1, RunOptions.into(folder.resolve("run"))));
        return folder.resolve("run/report.html");
    }

    @Test
    void isSelfContainedAndKeepsTextAsText() {
        assertThat(report("duration=120", "name='" + HOSTILE + "'", "exhibits.0.id='" + HOSTILE + "'"))
                .content()
                .contains(
                        "<title>Simulated: &lt;/script&gt;",
                        "Distance: companions",
                        "Formation: tandem",
                        "Estimated interest of track")
                .doesNotContain(HOSTILE, "http:", "https:");
    }

    @Test
    void aRunWithNobodyInItHasAReport() {
        assertThat(report("duration=5", "arrivals=[]")).content().contains("n/a");
    }

    @Test
    void crowdingIsNotRoundedDownAsScoresAre() {
        VisitFigures figures =
                new VisitFigures(1, 1, null, null, null, null, 1, 0.0029, null, 0, Map.of(), List.of(), List.of());
        assertThat(Summary.visits(new Visits(1, figures, null, null, Map.of())).toString())
                .endsWith("crowded 0.003");
    }

    @Test
    void aSmallFigureKeepsItsDigits() {
        Table table = new Table("Visits");
        table.put("truth", "exhibits seen", 0.024);
        assertThat(table.text("truth", "exhibits seen")).isEqualTo("0.024");
    }

    @ParameterizedTest
    @ValueSource(strings = {"name=With scanners", "rig=null"})
    void theReplayPlaysPausesAndSeeks(String change) {
        Path page = report("duration=60", change);
        ChromeDriver browser = Prerequisites.browser();
        try {
            browser.get(page.toUri().toString());
            WebElement clock = browser.findElement(By.xpath("//output[text()]"));
            Supplier<Object> picture =
                    () -> browser.executeScript("return document.getElementById('floor').toDataURL()");
            Object busiest = picture.get();
            browser.findElement(By.xpath("//label[text()='true bodies']")).click();
            assertThat(picture.get()).isNotEqualTo(busiest);

            browser.findElement(By.id("time")).sendKeys(Keys.HOME);
            String start = clock.getText();
            browser.findElement(By.xpath("//button[text()='Play']")).click();
            browser.findElement(By.xpath("//output[text()!='" + start + "']"));
            browser.findElement(By.xpath("//button[text()='Pause']")).click();
            String paused = clock.getText();
            browser.executeAsyncScript("setTimeout(arguments[0], 300)");
            assertThat(clock.getText()).isEqualTo(paused).isNotEqualTo(start);
            assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
        } finally {
            browser.quit();
        }
    }
}
