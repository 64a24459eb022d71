package org.footfall.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.Prerequisites;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    @TempDir
    Path folder;

    private Path file(String head, IntFunction<String> row) throws IOException {
        return Files.writeString(
                folder.resolve("data.txt"),
                head + IntStream.range(0, 30).mapToObj(row).collect(Collectors.joining("\r\n")));
    }

    /** Track 7 walks along y = 2 at 1.25 m/s, from x = 0. */
    private static void assertWalk(TrackTable table, long firstTick) {
        assertThat(table.spans().keySet()).containsExactly(7);
        assertThat(table.position(table.row(7, firstTick + 8)).distance(1, 2)).isLessThan(1e-3);
    }

    @ParameterizedTest
    @CsvSource({"6, 0.4", "10, 0.4", "1, 0.1", "5, 1"})
    void theRateOfAnObsmatComesFromItsVelocities(int frames, double seconds) throws IOException {
        assertWalk(
                TrackTable.read(file(
                        "\uFEFF",
                        k -> Text.format(
                                "  %.7e  7.0e+00  %.7e  0  2  1.25  0  0", (double) k * frames, 1.25 * seconds * k))),
                0);
    }

    @Test
    void atcIsInMillimetresAtUnevenTimes() throws IOException {
        assertWalk(
                TrackTable.read(file("", k -> {
                    double time = 0.04 * k + (k > 15 ? 0.3 : 0);
                    return Text.format("%.3f,7,%.0f,2000,1650.5,1250,0.0,0.1", 1351036800 + time, 1250 * time);
                })),
                13510368000L);
    }

    @Test
    void pedPyTextSaysItsRateAndUnit() throws IOException {
        Path file = file(
                "# filmed in museum\n# framerate: 25 fps\n# id frame x/cm y/cm z/cm\n",
                k -> "7\t" + k + "\t" + 5 * k + "\t200\t176");
        assertWalk(TrackTable.read(file), 0);
        assertThatThrownBy(() -> TrackTable.read(file, new Scale(16.0, null)))
                .hasMessageContaining("frame rate is given both as 25 and as 16");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "#framerate: 25;#X,Y,Z: the agents coordinates (in metres);;#ID FR X Y Z|1",
                "#framerate: 25.00;#X,Y,Z: the agents coordinates (in Meters);#V: speed (in cm/s)|1",
                "#frame_rate = 25;# positions in centimetres|100",
                "# fps: 25;# id frame x[mm] y[mm] z[cm]|1000",
                "# filmed at 25 fps;# id frame X (in m) Y (in m)|1",
                "# frame rate 25;# video at 50 fps;# unit: millimeter|1000",
                "# framerate: 25;# heights in cm;# coordinates (m)|1",
                "# framerate: 25;# all in cm|100"
            })
    void commentsSayTheRateAndTheUnitInManyWays(String head, double perMetre) throws IOException {
        Path file = file(
                head.replace(';', '\n') + "\n",
                k -> Text.format("7\t%d\t%.3f\t%.3f\t1.7", k, 0.05 * k * perMetre, 2 * perMetre));
        assertWalk(TrackTable.read(file), 0);
    }

    @Test
    void bareFramesAreNeverGuessedAt() throws IOException {
        Path file = file("", k -> "7 " + k + " " + 5 * k + " 200 176");
        assertThatThrownBy(() -> TrackTable.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("--frame-rate");
        assertThatThrownBy(() -> TrackTable.read(file, new Scale(25.0, null))).hasMessageContaining("--unit");
        assertWalk(TrackTable.read(file, new Scale(25.0, 0.01)), 0);
    }

    @Test
    void aBadRowIsNamed() throws IOException {
        Path file = file("# framerate: 25\n# x/m\n", k -> k == 3 ? "7 3 oops 2" : "7 " + k + " 0 2");
        assertThatThrownBy(() -> TrackTable.read(file))
                .hasMessageEndingWith("data.txt:6: expected the numbers id, frame, x and y");
        file("# framerate: 25\n# x/m\n", k -> k == 0 ? "7 0 NaN 2 1.7" : "7 " + k + " 0 2 1.7");
        assertThatThrownBy(() -> TrackTable.read(file)).hasMessageContaining("data.txt:3:");
        file("# framerate: 25\n# x/m\n", k -> k == 3 ? "7\t3\t\t2\t1.7" : "7 " + k + " 0 2 1.7");
        assertThatThrownBy(() -> TrackTable.read(file))
                .hasMessageEndingWith("data.txt:6: 4 values, where the first row has 5");
        Path matlab = Files.writeString(folder.resolve("part1.mat"), "not MATLAB");
        assertThatThrownBy(() -> TrackTable.read(matlab)).hasMessageEndingWith("not a whole MATLAB 5 file");
    }

    @Test
    void groupsAreListsOfIds() throws IOException {
        assertThat(PairFile.readCoherent(
                        Files.writeString(folder.resolve("groups.txt"), "2\r\n 5 4\r\n\r\n6   3 2 3\r\n")))
                .containsOnlyKeys(Pair.key(4, 5), Pair.key(2, 3), Pair.key(2, 6), Pair.key(3, 6));
    }

    @ParameterizedTest
    @CsvSource({
        "eth, eth/original/obsmat.txt, eth/original/groups.txt",
        "zara01, zara01/original/obsmat.txt, zara01/original/groups.txt",
        "students03, students03/original/obsmat.txt, students03/original/groups.txt",
        "apt/part03, apt/original/smooth_nonrepeating/part3_smooth_nonrepeating_100msec.mat, apt/original/pairs/pairs3.mat"
    })
    void publishedFilesEqualTheirConversions(String converted, String tracks, String labels) {
        Path data = Prerequisites.data("tracks");
        TrackTable expected = TrackTable.read(data.resolve(converted + "/tracks.csv"));
        TrackTable actual = TrackTable.read(data.resolve(tracks));
        assertThat(actual.spans()).isEqualTo(expected.spans());
        assertThat(IntStream.range(0, actual.size()))
                .allMatch(row -> actual.position(row).distance(expected.position(row)) < 0.002
                        && actual.kind(row) == expected.kind(row));
        assertThat(PairFile.readCoherent(data.resolve(labels)))
                .isEqualTo(PairFile.readCoherent(data.resolve(converted + "/pairs.csv")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#DIV/0!", "about 1351036800", "#1351036800", "oops"})
    void aSpoiltTimeIsNeverTakenForATitleOrAComment(String time) throws IOException {
        for (int spoilt : new int[] {0, 5}) {
            Path file = file(
                    "Day 2\n",
                    k -> (k == spoilt ? time : 1351036800 + k) + ",7," + 1250 * k + ",2000,1650,1250,0.0,0.1");
            assertThatThrownBy(() -> TrackTable.read(file))
                    .hasMessageContaining("data.txt:" + (spoilt + 2) + ": expected");
        }
    }
}
