package org.footfall.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.footfall.track.Covariance;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.Kind;
import org.footfall.track.Track;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayPathsTest {
    private static Track track(int id, double x, double y, Kind kind) {
        return new Track(id, x, y, 0, 0, kind, Covariance.ASSUMED);
    }

    /** Centimetres by id and tick, as the page draws them. */
    private static Map<List<Long>, double[]> drawn(ReplayPaths paths) {
        Map<List<Long>, double[]> places = new HashMap<>();
        for (ReplayPaths.Stretch path : paths.stretches()) {
            int[] steps = path.steps().values();
            long tick = path.start();
            double x = steps[1];
            double y = steps[2];
            places.put(List.of((long) path.id(), tick), new double[] {x, y});
            for (int k = 3; k < steps.length; k += 3) {
                for (int step = 0; step < steps[k]; step++) {
                    x += (double) steps[k + 1] / steps[k];
                    y += (double) steps[k + 2] / steps[k];
                    places.put(List.of((long) path.id(), ++tick), new double[] {x, y});
                }
            }
        }
        return places;
    }

    @ParameterizedTest
    @ValueSource(ints = {1_000_000, 10_000, 3000})
    void everyRowIsDrawnWithinTheStatedError(int mostCorners) {
        Random dice = new Random(mostCorners);
        ReplayPaths paths = new ReplayPaths(mostCorners);
        Map<List<Long>, Track> rows = new HashMap<>();
        double[][] walkers = new double[5][3];
        for (long tick = 17_000_000_000L; tick < 17_000_010_000L; tick++) {
            List<Track> tracks = new ArrayList<>();
            for (int k = 0; k < walkers.length; k++) {
                double[] walker = walkers[k];
                walker[2] += 0.2 * dice.nextGaussian();
                walker[0] += 0.1 * Math.cos(walker[2]);
                walker[1] += 0.1 * Math.sin(walker[2]);
                if (dice.nextInt(1000) > 0) {
                    tracks.add(track(k, walker[0], walker[1], Kind.PERSON));
                    rows.put(List.of((long) k, tick), tracks.get(tracks.size() - 1));
                }
            }
            paths.add(new Frame(tick, tracks));
        }
        Map<List<Long>, double[]> drawn = drawn(paths);
        assertThat(drawn.keySet().equals(rows.keySet())).isTrue();
        double worst = rows.entrySet().stream()
                .mapToDouble(row -> Math.hypot(
                        drawn.get(row.getKey())[0] - Drawn.cm(row.getValue().x()),
                        drawn.get(row.getKey())[1] - Drawn.cm(row.getValue().y())))
                .max()
                .orElseThrow();
        assertThat(worst).isLessThanOrEqualTo(paths.error() + 1e-6);
        assertThat(paths.stretches().stream()
                        .mapToInt(path -> path.steps().size() / 3)
                        .sum())
                .isLessThanOrEqualTo(mostCorners);
        assertThat(paths.note("tracks").isPresent()).isEqualTo(mostCorners < rows.size());
    }

    @Test
    void aStraightWalkIsItsEndsAndAChangeOfKindStartsAnother() {
        ReplayPaths paths = new ReplayPaths(100);
        for (int tick = 0; tick < 20; tick++) {
            paths.add(new Frame(tick, List.of(track(7, tick / 10.0, 2, tick < 15 ? Kind.PERSON : Kind.CART))));
        }
        assertThat(paths.stretches())
                .usingRecursiveComparison()
                .isEqualTo(List.of(
                        new ReplayPaths.Stretch(7, 0, 0, new PackedInts(new int[] {0, 0, 200, 14, 140, 0})),
                        new ReplayPaths.Stretch(7, 1, 15, new PackedInts(new int[] {0, 150, 200, 4, 40, 0}))));
    }

    @Test
    void countlessShortTracksAreSampledOverTheWholeRun() {
        ReplayPaths paths = new ReplayPaths(2000);
        for (int tick = 0; tick < 100_000; tick++) {
            paths.add(new Frame(tick, List.of(track(tick / 2, tick % 2, 0, Kind.PERSON))));
        }
        assertThat(paths.stretches()).hasSizeBetween(60, 170);
        assertThat(paths.stretches().get(paths.stretches().size() - 1).start()).isGreaterThan(97_000);
        assertThat(paths.note("tracks")).contains("Only one in 512 of the tracks is shown.");
    }

    @Test
    void theShortestInterestGoesFirst() {
        ReplayInterest interest = new ReplayInterest(2);
        List<String> targets = List.of("a", "a", "b", "none", "#9", "#9", "#9");
        for (int tick = 0; tick < targets.size(); tick++) {
            interest.add(new Interest(tick, 4, targets.get(tick), tick / 10.0, null));
        }
        assertThat(interest.spans(List.of("b", "a"))).containsExactly(4, 0, 2, 0, 1, 5, 4, 4, 3, 1, 9, 50);
        assertThat(interest.note()).contains("Interest that lasted less than 0.2 s is left out.");
    }
}
