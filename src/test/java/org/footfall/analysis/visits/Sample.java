package org.footfall.analysis.visits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.footfall.io.CsvReader;
import org.footfall.run.Footfall;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.run.Simulation;
import org.footfall.scenario.Scenario;
import org.footfall.track.InterestFile;
import org.footfall.track.Primitive;
import org.footfall.track.Ticks;

/** A simulated run, and its stays as somebody would check them from its files. */
record Sample(Scenario scenario, RunFolder run) {
    record Row(int visitor, String exhibit, long start, long end) {}

    static Scenario scenario(String name, String... changes) {
        return Scenario.load(
                Path.of(name.equals("museum") ? "scenarios" : "src/test/resources/visits", name + ".yaml"), changes);
    }

    static Sample ofTruth(Scenario scenario, long seed, Path out) {
        return new Sample(scenario, Footfall.simulateTruth(new Simulation(scenario, seed), RunOptions.plainInto(out)));
    }

    static Sample withScanners(Scenario scenario, long seed, Path out) {
        return new Sample(scenario, Footfall.simulate(scenario, seed, RunOptions.plainInto(out)));
    }

    Visits visits() {
        return run.visits().orElseThrow();
    }

    /** By the manual's rule. */
    List<Row> staysInTrueInterest() {
        List<Row> rows = new ArrayList<>();
        Map<Integer, Integer> latest = new HashMap<>();
        InterestFile.read(run.path().resolve("truth/interest.csv"), each -> {
            if (each.primitive() == Primitive.PROXIMITY || each.primitive() == Primitive.FOLLOW) {
                String exhibit = each.track().isEmpty()
                        ? each.target()
                        : scenario.site()
                                .movingExhibits()
                                .get(each.track().getAsInt() - 1)
                                .id();
                Row last = latest.containsKey(each.id()) ? rows.get(latest.get(each.id())) : null;
                if (last != null && last.end == each.tick() && last.exhibit.equals(exhibit)) {
                    rows.set(latest.get(each.id()), new Row(each.id(), exhibit, last.start, each.tick() + 1));
                } else {
                    latest.put(each.id(), rows.size());
                    rows.add(new Row(each.id(), exhibit, each.tick(), each.tick() + 1));
                }
            }
        });
        return rows;
    }

    private List<Row> read(String file) {
        List<Row> rows = new ArrayList<>();
        Path path = run.path().resolve(file);
        assertThat(path).content().startsWith("visitor,party,exhibit,start,end\n");
        try (CsvReader csv = new CsvReader(path, "visitor", "exhibit", "start", "end")) {
            while (csv.next()) {
                rows.add(new Row(
                        Integer.parseInt(csv.text(csv.column("visitor"))),
                        csv.text(csv.column("exhibit")),
                        Ticks.nearest(Double.parseDouble(csv.text(csv.column("start")))),
                        Ticks.nearest(Double.parseDouble(csv.text(csv.column("end"))))));
            }
        }
        return rows;
    }

    /** The true stays are those of the true interest, and each source's figures are those of its stays. */
    Sample checked() {
        assertThat(read("truth/stays.csv")).containsExactlyInAnyOrderElementsOf(staysInTrueInterest());
        visits().bySource()
                .forEach((source, figures) ->
                        check(figures, read(source.equals("truth") ? "truth/stays.csv" : "stays.csv")));
        return this;
    }

    private static void check(VisitFigures figures, List<Row> all) {
        figures.exhibits().forEach((id, own) -> {
            List<Row> stays =
                    all.stream().filter(stay -> stay.exhibit.equals(id)).toList();
            assertThat(own.stopped())
                    .isEqualTo(stays.stream().map(Row::visitor).distinct().count());
            assertThat(own.stoppedShare()).isEqualTo((double) own.stopped() / figures.visitors());
            assertThat(own.turnedAway()).isBetween(0, own.passed() - own.stopped());
            assertThat(own.peakViewers())
                    .isEqualTo(stays.stream()
                            .mapToLong(stay -> stays.stream()
                                    .filter(other -> other.start <= stay.start && stay.start < other.end)
                                    .count())
                            .max()
                            .orElse(0));
            if (!stays.isEmpty()) {
                assertThat(own.holdingTime() * own.stopped())
                        .isCloseTo(
                                Ticks.seconds(stays.stream()
                                        .mapToLong(stay -> stay.end - stay.start)
                                        .sum()),
                                within(1e-6));
            }
        });
    }
}
