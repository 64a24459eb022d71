package org.footfall.study.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.footfall.report.Table;
import org.footfall.study.batch.Effort;
import org.footfall.study.batch.Seeds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExhibitSharesTest {
    @TempDir
    Path folder;

    private Path room(String name, double attraction) throws IOException {
        return Files.writeString(folder.resolve(name + ".yaml"), """
            duration: 120
            floor: {outline: [[0, 0], [10, 0], [10, 5], [0, 5]]}
            doors: [{id: w, line: [[0, 1], [0, 4]]}, {id: e, line: [[10, 1], [10, 4]]}]
            arrivals: [{from: w, per_minute: 6}]
            exhibits: [{id: vase, at: [5, 4.9], dwell: 10, attraction: %s}]
            """.formatted(attraction));
    }

    @Test
    void nobodyStopsAtAnExhibitWithoutAttraction() throws IOException {
        List<Table> tables = Comparison.run(
                        List.of(room("dull", 0), room("bright", 1)),
                        Seeds.first(3),
                        false,
                        folder.resolve("out"),
                        Effort.allCores())
                .findings()
                .tables();
        var shares = tables.get(2).rows().get("vase");
        assertThat(shares.get("layout dull").value()).isZero();
        assertThat(shares.get("layout bright").value()).isBetween(0.5, 1.0);
        assertThat(tables.get(3).text("vase", "layout bright"))
                .isEqualTo(tables.get(2).text("vase", "layout bright"));
    }
}
