package org.footfall.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.footfall.io.InputException;
import org.footfall.math.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackTableTest {
    @TempDir
    Path folder;

    private TrackTable read(String rows) throws IOException {
        return TrackTable.read(
                Files.writeString(folder.resolve("tracks.csv"), "time,id,x,y\n" + rows.replace(' ', '\n')));
    }

    @Test
    void interpolatesUnsortedSlowSamplesOnToTheGrid() throws IOException {
        TrackTable table = read("1700000000.45,7,0.4,0 1700000000.05,7,0,0");
        assertThat(table.ticks()).containsExactly(17000000001L, 17000000002L, 17000000003L, 17000000004L);
        Track track = table.frame(17000000002L).tracks().get(0);
        assertThat(track.x()).isCloseTo(0.15, within(1e-5));
        assertThat(track.vx()).isCloseTo(1, within(1e-4));
    }

    @Test
    void readsFramesAsWindowsSavesThem() throws IOException {
        Path file = Files.writeString(
                folder.resolve("run.txt"), "\uFEFF# id frame x y\r\n7\t0 0 50\r\n\r\n7 2 10 50 170\r\n");
        TrackTable table = TrackTable.read(file, new Scale(20.0, 0.01));
        assertThat(table.ticks()).containsExactly(0, 1);
        assertThat(table.x(1)).isCloseTo(0.1, within(1e-9));
    }

    @Test
    void keepsAGap() throws IOException {
        assertThat(read("0,1,0,0 0.1,1,0.1,0 0.2,1,0.2,0 0.4,1,0.4,0").ticks()).containsExactly(0, 1, 2, 4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,1,0,0 0.1,1,120,0 0.2,1,240,0|must be in metres",
                "0,1,0,0 1,1,0.5,0 2,1,1,0|not frames or milliseconds",
                "0,1,0,0 1,1,5,0 2,1,10,0|not frames or milliseconds",
                "0,1,0,0 0.1,1,0,0 0.2,1,0,0 0.3,1,120,0|must be in metres",
                "0,1,8.54001,47.37 0,2,8.54003,47.37|not degrees",
                "0,1,0,0 0,2,-9999,-9999|over the limit of 5000 m",
                "0,1,0,0 0.1,#N/A,0,0|tracks.csv:3: column id",
                "0,1.23457E+11,0,0|tracks.csv:2: column id",
                "0,ann,0,0 0,ann,1,0|track 'ann' is in another place",
                "2024-13-05T10:00:00,1,0,0|a time such as",
                "0,1,0,0 1,1,0.1,0 2,1,0.2,0|not frames or milliseconds",
                "0,1,0,0 100,1,0.1,0 200,1,0.2,0|not frames or milliseconds",
                "0,1,0,0 0,1,3,0|tracks.csv:3: track 1 is in another place at the same time, on line 2"
            })
    void refusesWhatCannotBeMetresAndSeconds(String rows, String message) {
        assertThatThrownBy(() -> read(rows)).isInstanceOf(InputException.class).hasMessageContaining(message);
    }

    @Test
    void overlapLeavesOutGaps() {
        Presence one = new Presence();
        Presence other = new Presence();
        LongStream.of(1, 2, 3, 7, 8, 9).forEach(one::add);
        LongStream.of(3, 4, 5, 6, 7, 9, 10).forEach(other::add);
        assertThat(one.overlap(other)).isEqualTo(new Presence.Overlap(3, 3, 9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-03-05T10:00:00.1Z",
                "2024-03-05 10:00:00.100",
                "2024-03-05 11:00:00,1+01:00",
                "2024-03-05t05:00:00.1-0500",
                "2024-03-05 12:00:00.1+02",
                "2024-03-05 10:00:00.1 UTC",
                "1709632800,1"
            })
    void readsIsoAndUnixTimes(String time) throws IOException {
        Path file = Files.writeString(
                folder.resolve("t.csv"), "\uFEFF# time;id;x;y\n" + time + ";1;0;0", StandardCharsets.UTF_16LE);
        assertThat(TrackTable.read(file).ticks()).containsExactly(17096328001L);
    }

    @Test
    void namesAreNumberedWhateverTheOrderAndLabelsUseThem() throws IOException {
        for (String rows : List.of(
                "0,Zoë,3,0 0,12f,2,0 0,7,0,0 0,12d,1,0 0,90000000001,4,0",
                "0,90000000001,4,0 0,12d,1,0 0,7.0,0,0 0,12f,2,0 0,Zoë,3,0")) {
            TrackTable table = read(rows);
            assertThat(table.frame(0).tracks().stream().map(track -> track.id() + ":" + track.x()))
                    .containsExactly("7:0.0", "8:1.0", "9:2.0", "10:4.0", "11:3.0");
            Path labels = Files.writeString(folder.resolve("pairs.csv"), "a,b,relation\nZoë,7,tandem");
            assertThat(PairFile.readCoherent(labels, table.ids())).containsOnlyKeys(Pair.key(7, 11));
            Path interest = Files.writeString(folder.resolve("interest.csv"), "time,id,target\n0,12d,#Zoë");
            List<Interest> read = new ArrayList<>();
            InterestFile.read(interest, table.description, read::add);
            assertThat(read).containsExactly(new Interest(0, 8, "#11", 1, null));
        }
    }

    @Test
    void wholeNumberTimesAreSecondsOnlyOnTheUsersWordOrWithANotice() throws IOException {
        assertThat(read("0,1,0,0 1,1,1.3,0").notices())
                .singleElement()
                .asString()
                .contains("--frame-rate");
        Path slow = Files.writeString(folder.resolve("slow.csv"), "time,id,x,y\n0,1,0,0\n1,1,0.1,0");
        assertThat(TrackTable.read(slow, new Scale(1.0, null)).size()).isEqualTo(11);
    }

    @Test
    void namesThatLookAlikeAreOneTrackOrAreNoted() throws IOException {
        assertThat(read("0,Zoë,0,0 0.1,Zoe\u0308,0.1,0").spans()).hasSize(1);
        assertThat(read("0,Ann,0,0 0.1,ANN.,0.1,0").notices()).anyMatch(notice -> notice.contains("'ANN.' and 'Ann'"));
    }

    private TrackTable readLines(String lines, Scale scale) throws IOException {
        return TrackTable.read(Files.writeString(folder.resolve("u.csv"), lines.replace('/', '\n')), scale);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "time,id,x,y/s,,m,m/0,1,0,0/0.2,1,0.3,0.1|",
                "Time;ID;X;Y/[ms];-;[mm];[mm]/0;1;0;0/200;1;300;100|",
                "time (s),id,x [cm],y [mm]/0,1,0,0/0.2,1,30,100|",
                "time,id,x [px],x,y/0,1,9,0,0/0.2,1,99,0.3,0.1|",
                "time (in seconds),id,x (in centimeters),y (in metres)/0,1,0,0/0.2,1,30,0.1|",
                "frame,id,x,y/0,1,0,0/5,1,0.3,0.1|25",
                "frame,time,id,x,y/7,0,1,0,0/8,0.2,1,0.3,0.1|"
            })
    void theHeadersUnitsAreBelieved(String lines, Double frameRate) throws IOException {
        TrackTable table = readLines(lines, new Scale(frameRate, null));
        assertThat(table.ticks()).containsExactly(0, 1, 2);
        assertThat(table.position(2).distance(new Point(0.3, 0.1))).isLessThan(1e-9);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "frame,id,x,y/0,1,0,0||u.csv:1: time is in the unit 'frame', which needs --frame-rate",
                "time,id,x,y/s,,px,px/0,1,0,0||u.csv:1: x is in the unit 'px', which needs --unit",
                "time,id,x (m),y (m)/0,1,0,0|0.01|u.csv:1: x is in m, but --unit says 0.01",
                "time,id,x,y/s,,m,m/0,1,0,a||u.csv:3: column y"
            })
    void noUnitIsGuessed(String lines, Double unit, String message) {
        assertThatThrownBy(() -> readLines(lines, new Scale(null, unit)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
