package org.footfall.analysis.visits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The measured stays against the true ones. */
class StaysIT {
    @TempDir
    Path folder;

    private Visits run(String name, long seed) {
        return Sample.withScanners(Sample.scenario(name), seed, folder.resolve(name + seed))
                .checked()
                .visits();
    }

    @ParameterizedTest
    @ValueSource(strings = {"museum", "back-row", "film", "film-four-scanners"})
    void attractionPowerAndHoldingTimeAreNearTheTruth(String name) {
        List<Visits> runs = LongStream.rangeClosed(1, 5)
                .parallel()
                .mapToObj(seed -> run(name, seed))
                .toList();
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        for (Visits visits : runs) {
            visits.truth().exhibits().forEach((id, truth) -> {
                double error =
                        Math.abs(visits.measured().exhibits().get(id).attractionPower() - truth.attractionPower());
                errors.accept(error);
                if (truth.passed() >= 10) {
                    assertThat(error).as(id).isLessThanOrEqualTo(0.15);
                }
            });
        }
        assertThat(errors.getAverage()).isLessThanOrEqualTo(0.05);
        assertThat(runs.stream()
                        .mapToDouble(visits -> visits.error().holdingTime())
                        .average()
                        .orElseThrow())
                .isLessThanOrEqualTo(0.1);
        assertThat(runs.stream()
                        .mapToInt(visits ->
                                visits.measured().turnedAway() - visits.truth().turnedAway())
                        .sum())
                .isBetween(-10, 10);
    }

    @Test
    void allEightInTheBackRowsAreFoundViewing() {
        assertThat(run("back-row", 1).measured().exhibits().get("film").attractionPower())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"one-place", "two-places"})
    void thoseWhoWaitAreNotMeasuredAsViewers(String name) {
        Visits visits = run(name, 1);
        VisitFigures.OfExhibit truth = visits.truth().exhibits().get("vr");
        VisitFigures.OfExhibit measured = visits.measured().exhibits().get("vr");
        assertThat(measured.stopped()).isCloseTo(truth.stopped(), withinPercentage(10));
        assertThat(measured.holdingTime()).isCloseTo(truth.holdingTime(), withinPercentage(10));
        assertThat(measured.turnedAway()).isCloseTo(truth.turnedAway(), withinPercentage(25));
        assertThat(measured.peakViewers()).isEqualTo(truth.peakViewers());
    }

    @Test
    void aCrowdAtACounterIsNotMeasuredAsItsViewers() {
        Visits visits = run("counter", 1);
        VisitFigures.OfExhibit truth = visits.truth().exhibits().get("counter");
        VisitFigures.OfExhibit measured = visits.measured().exhibits().get("counter");
        assertThat(visits.error().attractionPower()).isLessThanOrEqualTo(0.05);
        assertThat(measured.stopped()).isCloseTo(truth.stopped(), within(1));
        assertThat(measured.peakViewers()).isEqualTo(1);
        assertThat(measured.turnedAway()).isCloseTo(truth.turnedAway(), withinPercentage(30));
    }
}
