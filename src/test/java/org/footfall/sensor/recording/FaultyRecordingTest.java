package org.footfall.sensor.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.footfall.io.InputException;
import org.footfall.io.Yaml;
import org.footfall.recording.Recording;
import org.footfall.run.Observer;
import org.footfall.scan.Gap;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.track.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Recordings as things go wrong in real rooms. */
class FaultyRecordingTest {
    @TempDir
    Path folder;

    private static Room room(int scanners) {
        return new Room(scanners, 66, 10, 0.01, Room.crossing(6, false));
    }

    /** Somebody walks in, stands from 8 to 40 s, and walks out. */
    private static Room viewer(int scanners) {
        return new Room(
                scanners,
                50,
                10,
                0.01,
                List.of(new Room.Walker(
                        new double[] {4, 0.4, 4}, new double[] {8, 4, 4}, new double[] {40, 4, 4}, new double[] {
                            45, 9.6, 4
                        })));
    }

    private Tracked assertAllSix(Room room, String... words) throws IOException {
        Tracked tracked = Tracked.of(room, folder);
        tracked.assertFindsAll(time -> true);
        assertThat(tracked.tracks()).isEqualTo(6);
        assertThat(tracked.folder().resolve("pairs.csv")).content().doesNotContain("side_by_side", "tandem");
        assertThat(tracked.notices().lines()).hasSize(Math.min(1, words.length));
        Stream.of(words).forEach(word -> assertThat(tracked.notices()).contains(word));
        return tracked;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0})
    void aGoodRecordingHasNoGapAndNoNote(double noise) throws IOException {
        assertThat(assertAllSix(new Room(2, 66, 10, noise, Room.crossing(6, false)))
                        .gaps())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"silent", "frozen", "covered", "echoless"})
    void nobodyIsHeldThroughAnOutage(String fault) throws IOException {
        Room room = viewer(1);
        switch (fault) {
            case "silent" -> room.silence(0, 15, 30);
            case "frozen" -> room.freeze(0, 15, 30);
            default -> room.cover(0, 15, 30, 1, fault.equals("covered") ? 0.3f : Float.POSITIVE_INFINITY);
        }
        Tracked tracked = Tracked.of(room, folder);
        String cause = fault.equals("echoless") ? "covered" : fault;
        assertThat(tracked.gaps())
                .singleElement()
                .asString()
                .startsWith("s0,15.000,30.000,")
                .contains(cause);
        assertThat(tracked.notices()).contains("'s0'", "15.0 s", cause);
        tracked.assertNobodyBetween(15.05, 30);
        assertThat(tracked.causal()).noneMatch(row -> row.time() > 16.15 && row.time() < 30);
        tracked.assertFindsAll(time -> time <= 15 || time >= 30);
    }

    @Test
    void aCoverHidesOnlyWhatIsBehindIt() throws IOException {
        Room room = room(1);
        room.cover(0, 13, 99, 0.6, 0.1f);
        Tracked tracked = Tracked.of(room, folder);
        assertThat(tracked.gaps()).containsExactly("s0,13.000,65.900,it is covered");
        assertThat(tracked.rows()).noneMatch(row -> row.time() > 13 && row.at().x() > 5);
        tracked.assertFindsAll(time -> time < 13 || room.present(time).stream().allMatch(body -> body.x() < 3));
    }

    @Test
    void aScannerThatIsCoveredOrFrozenFromTheStartHasAGap() throws IOException {
        Room room = room(2);
        room.cover(0, -1, 20, 0.8, 0.1f);
        room.freeze(1, 0, 3);
        assertThat(Tracked.of(room, folder).gaps())
                .containsExactly(
                        "s1,0.000,3.000,\"it is frozen, and repeats old scans\"", "s0,0.000,20.000,it is covered");
    }

    @Test
    void theOtherScannerCarriesOnWhenOneDies() throws IOException {
        Room room = room(2);
        room.silence(1, 23, 99);
        assertThat(assertAllSix(room, "'s1'", "silent").gaps()).containsExactly("s1,23.000,65.900,it is silent");
    }

    @Test
    void aShortOutageHasNoRowsButKeepsTheId() throws IOException {
        Room room = room(1);
        room.silence(0, 7, 9);
        Tracked tracked = Tracked.of(room, folder);
        tracked.assertNobodyBetween(7, 9);
        assertThat(tracked.tracks()).isEqualTo(6);
    }

    @Test
    void anObserverHearsOfAnOutageAndNoFrameIsBackDated() throws IOException {
        Room room = viewer(1);
        room.freeze(0, 15, 30);
        List<Long> ticks = new ArrayList<>();
        NavigableMap<Long, Integer> gaps = new TreeMap<>();
        NavigableMap<Long, Integer> bodies = new TreeMap<>();
        Tracked.of(room, room.write(folder), folder, new Observer() {
            @Override
            public void tracks(Frame frame) {
                ticks.add(frame.tick());
                bodies.put(frame.tick(), frame.tracks().size());
            }

            @Override
            public void gaps(long tick, List<Gap> open) {
                ticks.add(tick);
                gaps.put(tick, open.size());
            }
        });
        assertThat(ticks).isSorted();
        assertThat(gaps.firstEntry()).isEqualTo(Map.entry(160L, 1));
        assertThat(gaps.lastEntry()).isEqualTo(Map.entry(299L, 0));
        assertThat(bodies.subMap(151L, 300L).values()).hasSize(140).containsOnly(0);
    }

    @Test
    void oneBadStampIsMended() throws IOException {
        Room room = room(1);
        room.between(0, 19.95, 20.05).forEach(each -> each.stamp = 4_294_967_295.0);
        assertAllSix(room, "bad stamp to 1 ", "20.0 s");
    }

    @Test
    void stampsThatJumpAheadAreMended() throws IOException {
        Room room = room(1);
        room.between(0, 19.95, 20.45).forEach(each -> each.stamp += 30);
        assertAllSix(room, "bad stamp to 5 ");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aClockThatIsSetLateIsMended(boolean alsoTheRecorders) throws IOException {
        Room room = room(1);
        for (Room.Message each : room.between(0, -1, 1.95)) {
            each.stamp = 40 + each.time;
            each.logged = alsoTheRecorders ? each.stamp : each.logged;
        }
        assertAllSix(room, "stepped ahead", "at 2.0 s");
        assertThat(new Recording(room.write(folder), null).start()).isEqualTo(Instant.ofEpochSecond(1_700_000_000));
    }

    @Test
    void aClockThatStepsBackIsMended() throws IOException {
        Room room = room(1);
        room.between(0, 22.95, 99).forEach(each -> each.stamp -= 20);
        assertAllSix(room, "stepped back by 20.00 s at 23.0 s");
    }

    @Test
    void stampsThatStandStillGiveWayToTheLogTimes() throws IOException {
        Room room = room(1);
        room.messages.forEach(each -> each.stamp = 5);
        assertAllSix(room, "do not advance");
    }

    @ParameterizedTest
    @CsvSource({"false, log times", "true, walkers"})
    void aConstantOffsetIsNamedAndRemoved(boolean alsoInTheLog, String evidence) throws IOException {
        Room room = room(2);
        for (Room.Message each : room.between(1, -1, 99)) {
            each.stamp += 0.28;
            each.logged = alsoInTheLog ? each.stamp : each.logged;
        }
        assertAllSix(room, "'s1' has an offset of +0.2", evidence);
    }

    @Test
    void aSlowLinkAndARecorderThatStallsAreNoFaultOfAClock() throws IOException {
        Room room = room(2);
        room.between(1, -1, 99).forEach(each -> each.logged += 0.4);
        room.between(-1, 20, 24).forEach(each -> each.logged = Math.max(each.logged, Room.EPOCH + 24));
        room.silence(-1, 19.7, 20.05);
        assertAllSix(room);
    }

    @Test
    void aWrongPoseIsNoOffsetWhenPeopleWalkBothWays() throws IOException {
        Room room = new Room(2, 66, 10, 0.01, Room.crossing(6, true));
        room.head.add(Room.message(Room.STATIC, 0, Room.pose("map", "l1", 5.4, 7.8, 0, 0, -90)));
        assertThat(new Recording(room.write(folder), null).notices()).isEmpty();
    }

    @Test
    void scansThatWereHeldUpOnTheirWayKeepTheirStamps() throws IOException {
        Room room = room(1);
        room.between(0, 6, 6.35).forEach(each -> each.logged += 1.5);
        room.messages.sort(Comparator.comparingDouble(each -> each.logged));
        assertAllSix(room, "out of order");
    }

    @Test
    void topicsOneAfterAnotherAreReadInOrderOfTimeEvenPastTheMemory() throws IOException {
        Room room = new Room(2, 12, 10, 0.01, List.of());
        room.messages.forEach(each -> each.ranges = Arrays.copyOf(each.ranges, 50_000));
        room.messages.sort(Comparator.comparingInt(each -> each.scanner));
        List<Scan> scans = new ArrayList<>();
        new Recording(room.write(folder), null).play(scans::add);
        assertThat(scans).hasSize(240).isSortedAccordingTo(Comparator.comparingDouble(Scan::time));
        for (Scan scan : scans) {
            Room.Message sent = room.messages.get(120 * scan.scanner() + (int) Math.round(10 * scan.time()));
            assertThat(Arrays.equals(scan.ranges(), sent.ranges)).isTrue();
        }
    }

    @Test
    void compressedMessagesAreRead() throws IOException {
        Room room = room(1);
        room.packing = Zstd::compress;
        assertAllSix(room);
    }

    @Test
    void theBagOfARecorderThatWasKilledAsItCompressedIsReadWhole() throws IOException {
        Room room = room(1);
        Path bag = Files.createDirectory(folder.resolve("bag"));
        byte[] second = room.bytes(room.messages.subList(200, 400));
        Files.write(bag.resolve("bag_9.mcap.zstd"), Zstd.compress(room.bytes(room.messages.subList(0, 200))));
        Files.write(bag.resolve("bag_10.mcap.zstd"), Arrays.copyOf(Zstd.compress(second), 1000));
        Files.write(bag.resolve("bag_10.mcap"), second);
        Files.write(bag.resolve("bag_11.mcap"), room.bytes(room.messages.subList(400, 660)));
        Tracked tracked = Tracked.of(room, bag, folder, null);
        tracked.assertFindsAll(time -> true);
        assertThat(tracked.notices()).isEmpty();
    }

    @Test
    void aCompressedFileThatIsCutOffGivesWhatItHolds() throws IOException {
        Room room = room(1);
        byte[] packed = Zstd.compress(room.bytes(room.messages));
        Recording recording = new Recording(
                Files.write(folder.resolve("a.mcap.zstd"), Arrays.copyOf(packed, packed.length / 2)), null);
        assertThat(recording.duration()).isBetween(20.0, 34.0);
        assertThat(recording.notices()).singleElement().asString().contains("a.mcap.zstd", "cut off");
    }

    @Test
    void aPoseOnTfIsUsedWhicheverWayUp() throws IOException {
        Room room = room(1);
        room.head.clear();
        room.head.add(Room.message(Room.STATIC, 0, Room.pose("mast", "l0", 1, 0, 180, 0, 0)));
        room.head.add(Room.message(Room.MOVING, 0, Room.pose("map", "mast", 5, -0.8, 0, 0, 90)));
        room.head.add(Room.message(Room.MOVING, 0, Room.pose("map", "mast", 5.001, -0.8, 0, 0, 90)));
        room.head.add(Room.message(Room.MOVING, 0, Room.pose("map", "lost", Double.NaN, 0, 0, 0, 0)));
        room.messages.forEach(each -> ArrayUtils.reverse(each.ranges));
        assertAllSix(room);
    }

    @ParameterizedTest
    @CsvSource({"10, 5, 90, is tilted by 90 degrees", "11, NaN, 0, has no pose"})
    void aPoseThatCannotBeUsedIsRefusedByName(int topic, double x, double pitch, String cause) throws IOException {
        Room room = new Room(1, 1, 10, 0.01, List.of());
        if (Double.isNaN(x)) {
            room.head.clear();
        }
        room.head.add(Room.message(topic, 0, Room.pose("map", "l0", x, 0.2, 0, pitch, 90)));
        Path bag = room.write(folder);
        assertThatThrownBy(() -> new Recording(bag, null))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(bag.toString(), "/s0 " + cause);
        assertThat(new Recording(bag, Rig.read(Yaml.parse("rig", "scanners: [{at: [5, 0.2]}]"))).notices())
                .singleElement()
                .asString()
                .contains(cause);
    }

    @Test
    void aTiltedScannerBesideALevelOneIsLeftOutByName() throws IOException {
        Room room = room(2);
        room.head.add(Room.message(Room.STATIC, 0, Room.pose("map", "l1", 5, 7.8, 0, 30, -90)));
        assertAllSix(room, "/s1 were not used", "tilted by 30");
    }

    @Test
    void aRangefindersTopicIsLeftOut() throws IOException {
        Room room = room(1);
        for (int k = 0; k < 2000; k++) {
            room.head.add(Room.message(Room.RANGEFINDER, 0, Room.scan("l0", Room.EPOCH, new float[] {1})));
        }
        assertAllSix(room, "/rangefinder", "single beam");
    }
}
