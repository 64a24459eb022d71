package org.footfall.app.studio;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.footfall.io.Output;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.scenario.Scenario;
import org.openqa.selenium.interactions.Actions;

/** Measures in a browser how soon coverage follows a dragged scanner, and how evenly 300 people are drawn. */
final class StudioBenchmark {
    /** From each move of the mouse to the end of the first frame whose fan is for that move or a later one. */
    private static final String WATCH_COVERAGE = """
            const done = arguments[0];
            Promise.all(["editor", "checks", "draft"].map((name) => import(`/app/studio/${name}.js`))).then(([{ stage }, { checks }, { draft }]) => {
              const moves = [];
              const render = stage.render;
              window.millis = [];
              addEventListener("pointermove", (event) => {
                if (event.buttons) moves.push({ time: event.timeStamp, at: draft.scenario.rig.scanners[0].at });
              });
              stage.render = () => {
                render();
                const apex = checks.fans[0]?.[0] ?? [];
                const last = moves.findLastIndex(({ at }) => at.every((value, axis) => Math.abs(100 * value - apex[axis]) < 1));
                const shown = moves.splice(0, last + 1);
                setTimeout(() => shown.forEach(({ time }) => millis.push(performance.now() - time)));
              };
              done();
            });""";

    private static final String WATCH_FRAMES = """
            const done = arguments[0];
            import("/app/studio/stage.js").then(({ Stage }) => {
              const clear = Stage.prototype.clear;
              const times = [];
              Stage.prototype.clear = function () {
                times.push(performance.now());
                clear.call(this);
              };
              setTimeout(() => done(times.slice(1).map((time, index) => time - times[index])), 15000);
            });""";

    private StudioBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path project = Files.createTempDirectory("studio");
        write(project.resolve("museum.yaml"), Scenario.load(Path.of("scenarios/museum.yaml")));
        write(
                project.resolve("crowd.yaml"),
                Scenario.load(
                        Path.of("benchmarks/live.yaml"),
                        "capacity=310",
                        "arrivals.0.count=240",
                        "arrivals.1.per_minute=400",
                        "arrivals.2.per_minute=400"));
        try (Designer designer = new Designer(project, project.resolve("errors.log"))) {
            designer.open("crowd.yaml");
            designer.press("Run");
            designer.find("//option[text()='Real time']").click();
            designer.press("Simulate");
            designer.sees("0:05 of");
            designer.browser.executeCdpCommand("Performance.enable", Map.of("timeDomain", "threadTicks"));
            double before = busySeconds(designer);
            List<?> gaps = (List<?>) designer.browser.executeAsyncScript(WATCH_FRAMES);
            double busy = busySeconds(designer) - before;
            report("between frames", gaps);
            System.out.println(
                    Text.format("ms of the page's processor time for each frame: %.1f", 1000 * busy / gaps.size()));
            System.out.println(designer.find("//output[@id='clock']").getText());
            designer.press("Stop");

            designer.open("museum.yaml");
            designer.browser.executeAsyncScript(WATCH_COVERAGE);
            Actions mouse = new Actions(designer.browser, Duration.ofMillis(16));
            BiConsumer<Double, Double> move = designer.steering(mouse);
            move.accept(0.2, 0.2);
            mouse.clickAndHold();
            for (int step = 0; step < 300; step++) {
                move.accept(11 - 9 * Math.cos(step / 40.0), 8 - 6 * Math.cos(step / 17.0));
            }
            mouse.release().pause(500).perform();
            report("from a move to its coverage", designer.browser.executeScript("return millis"));
        } finally {
            Output.discard(project);
        }
    }

    /** The processor time of the page's main thread, which other work on the machine hardly changes. */
    private static double busySeconds(Designer designer) {
        List<?> metrics = (List<?>) designer.browser
                .executeCdpCommand("Performance.getMetrics", Map.of())
                .get("metrics");
        return metrics.stream()
                .map(metric -> (Map<?, ?>) metric)
                .filter(metric -> metric.get("name").equals("TaskDuration"))
                .mapToDouble(metric -> ((Number) metric.get("value")).doubleValue())
                .sum();
    }

    private static void write(Path file, Scenario scenario) {
        Output.write(file, Yaml.write(scenario.resolved()));
    }

    private static void report(String what, Object millis) {
        DescriptiveStatistics all = new DescriptiveStatistics();
        ((List<?>) millis).forEach(each -> all.addValue(((Number) each).doubleValue()));
        System.out.println(Text.format(
                "ms %s: median %.0f, 95th percentile %.0f, most %.0f, of %d",
                what, all.getPercentile(50), all.getPercentile(95), all.getMax(), all.getN()));
    }
}
