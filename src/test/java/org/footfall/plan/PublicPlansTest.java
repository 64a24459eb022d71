package org.footfall.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.footfall.app.cli.Terminal.footfall;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.footfall.Prerequisites;
import org.footfall.scenario.Scenario;
import org.footfall.site.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublicPlansTest {
    @TempDir
    Path folder;

    private static Site site(String name, Choices choices) {
        return Scenario.parse(PlanImport.read(Prerequisites.data("plans/" + name), choices)
                        .yaml())
                .site();
    }

    /** BUW's area is Shapely's, and the bookstore's is that of its largest patch of free cells. */
    @ParameterizedTest
    @CsvSource({"turns.dxf, 120, 1", "BUW.wkt, 1377.6, 0", "bookstore.yaml, 154.4, 0"})
    void floorsHaveTheirKnownAreas(String name, double area, int doors) {
        Site site = site(name, new Choices(name.equals("turns.dxf") ? Unit.M : null, Map.of()));
        assertThat(site.floor().getArea()).isCloseTo(area, within(1.0));
        assertThat(site.doors()).hasSize(doors);
    }

    @Test
    void theLargeSiteIsTheFloorThatJuPedSimMadeOfIt() {
        Site drawn = site(
                "SiB2023_entrance_jupedsim.dxf",
                new Choices(null, Map.of(Role.WALLS, List.of("jps-obstacles", "entranceGates"))));
        Site converted = site("SiB2023_entrance_jupedsim.wkt", Choices.NONE);
        assertThat(drawn.floor().symDifference(converted.floor()).getArea()).isLessThan(2);
    }

    @Test
    void theTutorialLeadsToAVisitReport() throws IOException {
        Path scenario = folder.resolve("gallery.yaml");
        Object[] importing = {"import", Prerequisites.data("plans/Gallery.dxf"), "--out", scenario};
        footfall(importing).succeeded();
        assertThat(ImageIO.read(folder.resolve("gallery.png").toFile()).getWidth())
                .isPositive();
        assertThat(Scenario.load(scenario).site().outline().geometry().getArea())
                .isCloseTo(891, within(1.0));
        String additions = Pattern.compile("(?s)```yaml\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/tutorial.md")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
        Files.writeString(scenario, additions, StandardOpenOption.APPEND);
        assertThat(footfall(importing).err()).contains("nothing is overwritten");
        footfall("run", scenario, "--duration", 40, "--out", folder.resolve("run"))
                .succeeded();
        assertThat(folder.resolve("run/exhibits.csv")).content().contains("tapestry", "statue");
        assertThat(folder.resolve("run/report.html")).content().contains("holding time");
    }
}
