package org.footfall.study.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlameTest {
    private static final String COUNTS =
            "'true_positives': 1, 'false_positives': 1, 'false_negatives': 1, 'uncounted': 0, 'confusion': {}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0.72 0.795 0.87 | 0.728 0.803 0.878 | Classification lost 0.197 and tracking 0.008 | no stage is blamed",
                "0.794 0.795 0.796 | 0.802 0.803 0.804 | Classification lost 0.197 and tracking 0.008 | Classification is to blame",
                "0.19 0.2 0.21 | 0.69 0.7 0.71 | Classification lost 0.3 and tracking 0.5 | Tracking is to blame",
                "0.39 0.4 0.41 | 0.5 0.8 0.83 | Classification lost 0.29 and tracking 0.31 | neither is blamed",
                "0.2 | 0.9 | Classification lost 0.1 and tracking 0.7 | no stage is blamed"
            })
    void theStageThatLostMoreIsBlamedIfTheIntervalCanTell(String scores, String ideals, String losses, String blame) {
        String[] tracked = scores.split(" ", -1);
        String[] ideal = ideals.split(" ", -1);
        List<String> runs = IntStream.range(0, tracked.length)
                .mapToObj(k -> "'coherence': {'f1': " + tracked[k] + ", " + COUNTS + ", 'on_true_tracks': {'f1': "
                        + ideal[k] + ", " + COUNTS + "}}")
                .toList();
        String said = StoredSweep.said(
                folder,
                "vary: [{key: capacity, values: [5, 9]}]\nthresholds: {coherence.f1: 0.8}",
                List.of(runs, runs));
        assertThat(said).contains(losses, blame);
        assertThat(said.contains("is to blame")).isEqualTo(blame.contains("is to blame"));
    }
}
