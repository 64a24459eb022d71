package org.footfall.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.footfall.scenario.Scenario;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointFileTest {
    @TempDir
    Path folder;

    /** The last is a scanner at 5 Hz, whose ticks are all odd. */
    @ParameterizedTest
    @CsvSource({"0, 1, 300, 1", "0, 1, 5000, 16", "1, 2, 5000, 16"})
    void pointsAreSpreadOverTheWholeRun(int first, int interval, int ticks, int period) {
        double[] places = IntStream.range(0, 1000).mapToDouble(k -> k / 10.0).toArray();
        try (PointFile points = new PointFile(
                folder, Scenario.load(Path.of("scenarios/entrance-hall.yaml")).rig())) {
            for (int tick = first; tick < ticks; tick += interval) {
                points.write(tick, List.of(), places, places);
            }
        }
        TreeMap<Long, Integer> rows = new TreeMap<>();
        boolean cutShort =
                PointFile.read(folder.resolve(PointFile.FILE), point -> rows.merge(point.tick(), 1, Integer::sum));
        assertThat(cutShort).isFalse();
        assertThat(rows.values()).containsOnly(1000);
        assertThat(rows.keySet())
                .containsExactlyElementsOf(LongStream.iterate(first, tick -> tick < ticks, tick -> tick + period)
                        .boxed()
                        .toList());
    }
}
