package org.footfall.simulation.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ArrivalsTest {
    @Test
    void theRateFollowsItsTimeline() {
        double[] times = new Film(
                        "duration=900",
                        "arrivals=[{from: west, mix: {single: 1}, per_minute: [[300, 0], [300, 60], [600, 60], [900, 0]]}]")
                .entryTimes();
        assertThat(times[0]).isGreaterThanOrEqualTo(300);
        assertThat(Arrays.stream(times).filter(time -> time < 600).count()).isBetween(250L, 350L);
        assertThat(Arrays.stream(times).filter(time -> time >= 600).count()).isBetween(115L, 185L);
    }

    @Test
    void aBatchQueuesAtItsDoorAndTheWaitIsReported() {
        Film film = new Film(
                "doors.west.line=[[0, 3], [0, 4]]", "arrivals=[{from: west, count: 25, time: 30, mix: {single: 1}}]");
        double[] times = film.entryTimes();
        assertThat(times).hasSize(25).startsWith(30);
        assertThat(film.figures.longestWait())
                .isCloseTo(times[24] - 30, within(1e-9))
                .isBetween(5.0, 25.0);
        assertThat(film.figures.delayedParties()).isGreaterThan(15);
    }

    @Test
    void aFullFloorKeepsPartiesWaitingAtEveryDoorAlike() {
        Film film = new Film(
                "capacity=10",
                "duration=200",
                "arrivals=[{from: west, per_minute: 90, mix: {pair: 1}}, {from: east, per_minute: 90, mix: {single: 1}}]");
        assertThat(film.frames.subList(100, 2000))
                .allSatisfy(frame -> assertThat(frame).hasSizeBetween(8, 11));
        long singles = film.figures.bodies() - 2L * film.pairs.size();
        assertThat((double) singles).isCloseTo(film.pairs.size(), withinPercentage(40));
    }

    @Test
    void profilesSetSpeedAndSize() {
        Film film = new Film(
                "profiles=[{id: child, size: 0.6, speed: 0.7, speed_spread: 0}, {id: runner, speed: 2, speed_spread: 0}]",
                "arrivals=[{from: west, per_minute: 10, mix: {single: 1}, profile: [child, runner]}]");
        Map<Boolean, Double> speeds = film.shots()
                .collect(Collectors.groupingBy(
                        shot -> shot.body().shape().reach() < 0.17,
                        Collectors.averagingDouble(shot -> shot.body().vx())));
        assertThat(speeds.get(true)).isCloseTo(0.7, withinPercentage(8));
        assertThat(speeds.get(false)).isCloseTo(2, withinPercentage(8));
    }
}
