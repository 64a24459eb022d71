package org.footfall.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.footfall.Prerequisites;
import org.footfall.analysis.visits.VisitFigures;
import org.footfall.analysis.visits.Visits;
import org.footfall.run.Footfall;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.XYSeries;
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
                        "use hindsight",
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

    @Test
    void anAxisOfZerosHasALengthAndNoNegativeZero() {
        XYSeries zeros = new XYSeries("zeros");
        zeros.add(1, 0);
        zeros.add(2, 0);
        XYPlot plot = Charts.plot("x", "y");
        Charts.addLine(plot, zeros, Charts.INK);
        Charts.draw("Zeros", plot, 300, 200);
        NumberAxis axis = (NumberAxis) plot.getRangeAxis();
        assertThat(axis.getUpperBound()).isEqualTo(1);
        assertThat(Stream.of(-1e-17, 0.0002, 1500.0).map(axis.getNumberFormatOverride()::format))
                .containsExactly("0", "0.0002", "1,500");
    }

    @Test
    void theReplayReachesAGapAtTheEndAndSaysWhichScannerIsOut() throws IOException {
        Path page = report("duration=20");
        RunFolder run = new RunFolder(page.getParent());
        String scanner = run.manifest().scanners().get(0).id();
        Files.writeString(
                page.resolveSibling("gaps.csv"), "scanner,start,end,cause\n" + scanner + ",15,20," + HOSTILE + "\n");
        Report.write(run);
        assertThat(page)
                .content()
                .contains("from 15.0 s to 20.0 s", "<td>25.0</td>")
                .doesNotContain(HOSTILE);
        ChromeDriver browser = Prerequisites.browser();
        try {
            browser.get(page.toUri().toString());
            WebElement clock = browser.findElement(By.xpath("//output[text()]"));
            browser.findElement(By.id("time")).sendKeys(Keys.END);
            assertThat(clock.getText()).isEqualTo("20.0 s");
            assertThat(browser.findElement(By.id("out")).getText()).contains("'" + scanner + "' is out: " + HOSTILE);
            browser.findElement(By.id("time")).sendKeys(Keys.HOME);
            assertThat(browser.findElement(By.id("out")).isDisplayed()).isFalse();
        } finally {
            browser.quit();
        }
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
            assertThat(start).isEqualTo("0.0 s");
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
