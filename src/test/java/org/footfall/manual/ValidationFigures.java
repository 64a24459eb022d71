package org.footfall.manual;

import static org.footfall.manual.Markdown.column;
import static org.footfall.manual.Markdown.table;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Text;
import org.footfall.study.validation.Trial;
import org.footfall.study.validation.Verdict;

/** Every check of {@code experiments/validation}, and the picture of three of its charts. */
final class ValidationFigures {
    private static final Path PICTURE = Path.of("docs/validation.png");
    private static final String COMPANY = "Entrance hall beside APT";
    private static final String REAL_TIMES = "entered at the real times";
    private static final String CORRIDOR = "One-way corridor";

    /** The verdicts of one check, over a scenario's cases. */
    private record Row(String scenario, String measure, List<Verdict> cases) {
        /** The case that lies farthest from its real figure, or all cases if there is no such figure. */
        List<Verdict> shown() {
            return cases.get(0).real() == null
                    ? cases
                    : List.of(cases.stream()
                            .max(Comparator.comparing(ValidationFigures::miss))
                            .orElseThrow());
        }

        String simulated() {
            return isTrend()
                    ? StringUtils.substringAfter(cases.get(0).bound(), ": ")
                    : Markdown.range(shown().stream().map(Verdict::simulated), decimals());
        }

        String bound() {
            return StringUtils.substringBefore(shown().get(0).bound(), ": ");
        }

        private boolean isTrend() {
            return cases.get(0).simulated() == null;
        }

        private int decimals() {
            return cases.stream().allMatch(each -> each.simulated() % 1 == 0)
                    ? 0
                    : cases.get(0).simulated() < 10 ? 3 : 1;
        }
    }

    private ValidationFigures() {}

    static Map<String, String> measure(Path data) {
        List<Trial.Result> results = Trial.load(Path.of("experiments/validation"), data).parallelStream()
                .map(trial -> trial.run(1))
                .toList();
        draw(Stream.concat(named(results, CORRIDOR), named(results, "Flow through a door"))
                .map(ValidationFigures::chart)
                .toList());
        List<Row> rows = results.stream().flatMap(ValidationFigures::rows).toList();
        return Map.of(
                "walking",
                        checks(rows.stream()
                                .filter(row -> !row.scenario.equals(COMPANY) && !row.scenario.startsWith("RiMEA"))),
                "rimea", checks(rows.stream().filter(row -> row.scenario.startsWith("RiMEA"))),
                "company", checks(rows.stream().filter(row -> row.scenario.equals(COMPANY))),
                "total",
                        Text.format(
                                "%d of %d checks pass",
                                results.stream()
                                        .mapToLong(result -> result.count(Verdict.Outcome.PASS))
                                        .sum(),
                                results.stream()
                                        .mapToLong(result ->
                                                result.verdicts().size() - result.count(Verdict.Outcome.SHOWN))
                                        .sum()),
                "headline",
                        Text.format(
                                "Passes %d of %d RiMEA tests; within %.2f m/s of the Jülich corridor runs; pair spacing within %.1f cm of APT's",
                                named(results, "RiMEA")
                                        .filter(result -> passes(result.verdicts()))
                                        .count(),
                                named(results, "RiMEA").count(),
                                worstMiss(named(results, CORRIDOR), "speed"),
                                100 * worstMiss(named(results, COMPANY), "nu_")));
    }

    private static Stream<Trial.Result> named(List<Trial.Result> results, String start) {
        return results.stream().filter(result -> result.name().startsWith(start));
    }

    /** The check that every scenario has, for bodies that are stuck, is listed only where it fails. */
    private static Stream<Row> rows(Trial.Result result) {
        Map<List<Object>, List<Verdict>> checks = new LinkedHashMap<>();
        for (Verdict verdict : result.verdicts()) {
            String measure = verdict.what().contains(" over ") || result.name().endsWith(REAL_TIMES)
                    ? verdict.what()
                    : StringUtils.substringBefore(verdict.what(), ", ");
            if (!verdict.bound().equals("nobody") || !passes(List.of(verdict))) {
                checks.computeIfAbsent(
                                List.of(measure, verdict.real() == null ? verdict.bound() : ""),
                                any -> new ArrayList<>())
                        .add(verdict);
            }
        }
        return checks.entrySet().stream()
                .map(check -> new Row(result.name(), check.getKey().get(0).toString(), check.getValue()));
    }

    private static String checks(Stream<Row> some) {
        List<Row> rows = some.toList();
        List<Markdown.Column<Row>> columns = List.of(
                column("Scenario", Row::scenario),
                column("Measure", row -> row.measure.replace('_', ' ')),
                column("Simulated", Row::simulated),
                column("Real", row -> Verdict.figure(row.shown().get(0).real())),
                column("Bound", Row::bound),
                column("Passes", ValidationFigures::outcome));
        boolean oneScenario =
                rows.stream().collect(Collectors.groupingBy(Row::scenario)).size() == 1;
        return table(rows, columns.subList(oneScenario ? 1 : 0, columns.size()));
    }

    private static String outcome(Row row) {
        return row.cases.get(0).outcome() == Verdict.Outcome.SHOWN ? "" : passes(row.cases) ? "Yes" : "**No**";
    }

    private static boolean passes(List<Verdict> verdicts) {
        return verdicts.stream().allMatch(verdict -> verdict.outcome() == Verdict.Outcome.PASS);
    }

    private static double miss(Verdict verdict) {
        return Math.abs(verdict.simulated() - verdict.real());
    }

    private static double worstMiss(Stream<Trial.Result> results, String measure) {
        return results.flatMap(result -> result.verdicts().stream())
                .filter(verdict -> verdict.what().startsWith(measure) && verdict.real() != null)
                .mapToDouble(ValidationFigures::miss)
                .max()
                .orElseThrow();
    }

    private static BufferedImage chart(Trial.Result result) {
        String png = StringUtils.substringAfter(result.pictures().get(0).address(), "base64,");
        try {
            return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(png)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Side by side. */
    private static void draw(List<BufferedImage> charts) {
        int width = charts.get(0).getWidth();
        BufferedImage all =
                new BufferedImage(width * charts.size(), charts.get(0).getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = all.createGraphics();
        for (int k = 0; k < charts.size(); k++) {
            graphics.drawImage(charts.get(k), k * width, 0, null);
        }
        graphics.dispose();
        try {
            ImageIO.write(all, "png", PICTURE.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
