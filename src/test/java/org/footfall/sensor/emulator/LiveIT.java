package org.footfall.sensor.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.Prerequisites;
import org.footfall.io.InputException;
import org.footfall.io.Threads;
import org.footfall.recording.Recording;
import org.footfall.run.Footfall;
import org.footfall.run.Manifest;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.scan.Gap;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.device.Devices;
import org.footfall.sensor.recording.ScanRecorder;
import org.footfall.site.Address;
import org.footfall.site.Rig;
import org.footfall.track.TrackTable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Timeout(120)
class LiveIT {
    private static final Path HALL = Path.of("scenarios/entrance-hall.yaml");
    private static final String ONE_SCANNER = "rig={scanners: [{id: a, model: %s, at: [0.1, 0.1], heading: 45}]}";
    private static final String BUSY = "arrivals.0.per_minute=60";

    @TempDir
    Path folder;

    private final List<AutoCloseable> open = new ArrayList<>();
    private final AtomicBoolean over = new AtomicBoolean();
    private final List<String> notices = new CopyOnWriteArrayList<>();
    private CompletableFuture<RunFolder> served;

    @AfterEach
    void close() throws Exception {
        over.set(true);
        if (served != null) {
            served.join();
        }
        for (AutoCloseable each : open) {
            each.close();
        }
    }

    private <T extends AutoCloseable> T keep(T thing) {
        open.add(thing);
        return thing;
    }

    private Rig emulate(Scenario scenario, double speed, Address.Protocol protocol) {
        Emulator emulator = keep(new Emulator(scenario, new Emulator.Options(speed, protocol, null)));
        served = CompletableFuture.supplyAsync(
                () -> emulator.serve(
                        1, RunOptions.into(folder.resolve("emulator")).with((seconds, total) -> !over.get()), () -> {}),
                work -> Threads.start("emulator", work));
        return emulator.rig();
    }

    private RunOptions into(String name) {
        return RunOptions.into(folder.resolve(name)).withNotices(notices::add);
    }

    private static Rig rewired(Rig rig, Address... addresses) {
        return new Rig(
                IntStream.range(0, addresses.length)
                        .mapToObj(k -> rig.scanners().get(k).attachedTo(addresses[k]))
                        .toList(),
                rig.errors());
    }

    private static Address device(Rig rig, int scanner) {
        return rig.scanners().get(scanner).device();
    }

    /** Each device's clock wraps after about 20 s. */
    @ParameterizedTest
    @ValueSource(strings = {"scip", "cola-a", "cola-b"})
    void theHallScoresAsInADirectRunAndItsRecordingReplays(String scheme) {
        Scenario hall = Scenario.load(HALL, "duration=90");
        double direct = Footfall.simulate(hall, 1, into("direct"))
                .metrics()
                .orElseThrow()
                .tracking()
                .mota();
        Rig rig = emulate(hall, 30, Address.Protocol.named(scheme, null));
        RunFolder live = Footfall.live(rig, hall, 90, into("live").with(RunOptions.Extra.SCANS));
        assertThat(Footfall.score(live.path(), served.join().path()).tracking().mota())
                .isCloseTo(direct, within(0.01));
        assertThat(live.manifest().title()).startsWith("Live on an emulator");
        assertThat(live.manifest().hardware().gaps()).isEmpty();

        RunFolder replay =
                Footfall.track(new Recording(live.path().resolve(ScanRecorder.FILE), null), hall, into("replay"));
        assertThat(replay.manifest().title()).startsWith("Recording of simulated scans");
        for (String file : List.of("tracks.csv", "pairs.csv", "interest.csv", "causal/tracks.csv")) {
            assertThat(replay.path().resolve(file))
                    .hasSameTextualContentAs(live.path().resolve(file));
        }
    }

    @ParameterizedTest
    @CsvSource({"scip, false", "scip, true", "cola-b, false", "cola-a, true"})
    void aCutOrASilenceLeavesARecordedGap(String scheme, boolean silence) throws IOException {
        Rig rig = emulate(
                Scenario.load(HALL, ONE_SCANNER.formatted("utm-30lx")), 1, Address.Protocol.named(scheme, null));
        Relay relay = keep(new Relay(device(rig, 0), bytes -> {}));
        AtomicBoolean struck = new AtomicBoolean();
        RunFolder run = Footfall.live(
                rewired(rig, relay.address()),
                null,
                Double.POSITIVE_INFINITY,
                into("live").with((seconds, total) -> {
                    if (seconds > 0.3 && !struck.getAndSet(true)) {
                        relay.silent = silence;
                        relay.unplugged = !silence;
                        if (!silence) {
                            relay.cut();
                        }
                    }
                    if (!notices.isEmpty()) {
                        relay.silent = false;
                        relay.unplugged = false;
                    }
                    return notices.size() < 2;
                }));
        assertThat(notices.get(1)).contains("is sending");
        assertThat(run.manifest().complete()).isTrue();
        assertThat(run.manifest().hardware().gaps())
                .singleElement()
                .matches(gap -> gap.start() > 0.2 && gap.cause().equals("it is silent") == silence);
        assertThat(Files.readAllLines(run.path().resolve("gaps.csv"))).hasSize(2);
        assertThat(String.join("", relay.requests)).doesNotContain("sWN", "sMN", "CR", "SS");
    }

    @Test
    void inAnOutageNobodyExistsAndTheStreamSaysSoAtOnce() throws Exception {
        Rig rig = emulate(Scenario.load(HALL, BUSY, ONE_SCANNER.formatted("utm-30lx")), 1, null);
        Relay relay = keep(new Relay(device(rig, 0), bytes -> {}));
        Process process = spawn(rewired(rig, relay.address()), "--duration", "14");
        List<JsonNode> lines = new ArrayList<>();
        for (String text; (text = process.inputReader().readLine()) != null; ) {
            JsonNode line = JsonMapper.shared().readTree(text);
            lines.add(line);
            double time = line.get("time").asDouble();
            // Only lines that come during the outage can end it.
            relay.unplugged = time >= 5 && time < 8;
            if (relay.unplugged) {
                relay.cut();
            }
        }
        Gap gap = new RunFolder(folder.resolve("live"))
                .manifest()
                .hardware()
                .gaps()
                .get(0);
        assertThat(gap.start()).isBetween(5.0, 7.0);
        assertThat(lines).extracting(line -> line.get("time").asDouble()).isSorted();
        Function<String, List<JsonNode>> during = type -> lines.stream()
                .filter(line -> line.has(type)
                        && line.get("time").asDouble() > gap.start() + 0.1
                        && line.get("time").asDouble() < gap.end() - 0.2)
                .map(line -> line.get(type))
                .toList();
        assertThat(during.apply("tracks")).isNotEmpty().allMatch(JsonNode::isEmpty);
        assertThat(during.apply("gaps")).isNotEmpty().allMatch(open -> open.size() == 1);
        for (String file : List.of("live/tracks.csv", "live/causal/tracks.csv")) {
            assertThat(Files.readAllLines(folder.resolve(file)).stream()
                            .skip(1)
                            .map(row -> Double.parseDouble(row.substring(0, row.indexOf(',')))))
                    .contains(4.9)
                    .noneMatch(time -> time > gap.start() + 0.1 && time < gap.end() - 0.1);
        }
    }

    @Test
    void aDeviceThatIsAlwaysLateIsSetBack() throws IOException {
        Rig rig = emulate(
                Scenario.load(
                        HALL,
                        "arrivals.*.per_minute=30",
                        "rig={scanners: [{id: a, model: ust-10lx, at: [0.1, 0.1], heading: 45}, {id: b, model: ust-10lx, at: [7.4, 7.9], heading: 225}]}"),
                1,
                null);
        Relay slow = keep(new Relay(device(rig, 1), bytes -> {}));
        slow.delayMillis = 400;
        double[] until = {60};
        Manifest manifest = Footfall.live(
                        rewired(rig, device(rig, 0), slow.address()),
                        null,
                        60,
                        into("live").with((seconds, total) -> {
                            if (notices.stream().anyMatch(notice -> notice.contains("offset"))) {
                                until[0] = Math.min(until[0], seconds + 11);
                            }
                            return seconds < until[0];
                        }))
                .manifest();
        assertThat(manifest.notices())
                .filteredOn(notice -> notice.contains("offset"))
                .singleElement()
                .asString()
                .containsPattern("'b' has an offset of \\+0\\.[34]");
    }

    @Test
    void scansThatCome150MillisecondsLateAreAllUsed() throws IOException {
        Scenario hall = Scenario.load(HALL, BUSY, "duration=5");
        Rig rig = emulate(hall, 1, Address.Protocol.SCIP);
        AtomicInteger reads = new AtomicInteger();
        Relay relay = keep(new Relay(
                device(rig, 1),
                bytes -> Threads.await(() -> Thread.sleep(reads.incrementAndGet() % 10 == 0 ? 150 : 0))));
        RunFolder run = Footfall.live(
                rewired(rig, device(rig, 0), relay.address(), device(rig, 2), device(rig, 3)), hall, 5, into("live"));
        assertThat(run.manifest().hardware().lateScans()).isZero();
        assertThat(Footfall.score(run.path(), served.join().path()).tracking().mota())
                .isGreaterThan(0.9);
    }

    private static Address nobody() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return new Address(Address.Protocol.SCIP, false, "127.0.0.1", free.getLocalPort());
        }
    }

    @Test
    void withNoDeviceAutoSimulatesAndSaysSoWhileLiveFails() throws IOException {
        Address nobody = nobody();
        Scenario hall = Scenario.load(HALL, "duration=5", "rig.scanners.sw.device=" + nobody);
        Manifest manifest = Footfall.run(hall, 1, into("auto")).manifest();
        assertThat(manifest.input()).isEqualTo(Manifest.Input.SIMULATED);
        assertThat(manifest.notices())
                .isEqualTo(notices)
                .singleElement()
                .asString()
                .contains("simulated", nobody.toString(), "refused");
        assertThatThrownBy(() -> Footfall.live(hall.rig(), hall, 5, into("live")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(nobody.toString());
        assertThat(Footfall.liveWhenAttached(hall.rig(), hall, 5, into("live").with((seconds, total) -> false)))
                .isEmpty();
        assertThat(folder.resolve("live")).doesNotExist();
    }

    @Test
    void aMissingDeviceIsNamedAndTakenInWhenItAppears() throws IOException {
        Rig rig = emulate(Scenario.load(HALL), 1, null);
        Relay late = keep(new Relay(device(rig, 1), bytes -> {}));
        late.unplugged = true;
        Scenario hall = Scenario.load(
                HALL,
                "rig.scanners.sw.device=" + device(rig, 0),
                "rig.scanners.se.device=" + late.address(),
                "rig.scanners.sw.model=urg-04lx");
        Manifest manifest = Footfall.run(hall, 1, into("auto").with((seconds, total) -> {
                    late.unplugged = notices.isEmpty();
                    return notices.size() < 3;
                }))
                .manifest();
        assertThat(manifest.input()).isEqualTo(Manifest.Input.LIVE);
        assertThat(notices.get(0)).contains("'se'", "no answer");
        assertThat(manifest.hardware().devices()).hasSize(2).allMatch(status -> status.scans() > 0);
        assertThat(String.join("\n", manifest.notices()))
                .contains("'ne' has no 'device'", "gives 1081 beams", "has 682 beams");
    }

    @Test
    void aRealDeviceNeverJoinsEmulatedOnes() throws IOException {
        Rig rig = emulate(Scenario.load(HALL), 1, Address.Protocol.COLA_A);
        Relay disguised = keep(new Relay(device(rig, 1), bytes -> {
            int mark = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("footfall emulator");
            if (mark >= 0) {
                bytes[mark] = 'X';
            }
        }));
        disguised.unplugged = true;
        try (Devices devices = Devices.connect(rewired(rig, device(rig, 0), disguised.address()))) {
            disguised.unplugged = false;
            while (!String.valueOf(devices.statuses().get(1).trouble()).contains("never mix")) {
                assertThat(Optional.ofNullable(devices.take(100))
                                .map(Scan::scanner)
                                .orElse(0))
                        .isZero();
            }
            assertThat(devices.areEmulated()).isTrue();
        }
    }

    @Test
    void waitsForHardwareAndThenRuns() throws IOException {
        Rig rig = emulate(Scenario.load(HALL, ONE_SCANNER.formatted("lms111")), 1, null);
        Relay late = keep(new Relay(device(rig, 0), bytes -> {}));
        late.unplugged = true;
        AtomicInteger looks = new AtomicInteger();
        Optional<RunFolder> run = Footfall.liveWhenAttached(
                rewired(rig, late.address()), null, 1, into("live").with((seconds, total) -> {
                    late.unplugged = looks.incrementAndGet() < 5;
                    return true;
                }));
        assertThat(run.orElseThrow().manifest().hardware().devices().get(0).rate())
                .isCloseTo(50, within(1.0));
    }

    @ParameterizedTest
    @CsvSource({"utm-30lx, false", "rplidar-a2, false", "rplidar-a2, true"})
    void serialDevicesWorkThroughAPseudoTerminal(String model, boolean upsideDown) throws Exception {
        Path socat = Prerequisites.program("socat");
        Scenario hall = Scenario.load(
                HALL,
                ONE_SCANNER.formatted(model),
                "rig.scanners.a.upside_down=" + upsideDown,
                "arrivals=[{from: street, count: 1, time: 0.5, to: [shops], mix: {single: 1}}]",
                "duration=3");
        Rig rig = emulate(hall, 1, null);
        Path terminal = folder.resolve("tty");
        Process cable = new ProcessBuilder(
                        socat.toString(),
                        "pty,raw,echo=0,link=" + terminal,
                        "tcp:127.0.0.1:" + device(rig, 0).number() + ",nodelay")
                .start();
        keep(cable::destroy);
        Rig serial = rewired(rig, new Address(device(rig, 0).protocol(), true, terminal.toString(), 115_200));
        RunFolder run = Footfall.liveWhenAttached(serial, hall, 3, into("live")).orElseThrow();
        assertThat(Footfall.score(run.path(), served.join().path()).tracking().mota())
                .isGreaterThan(0.7);
        assertThat(run.manifest().notices()).isEmpty();
    }

    @Test
    void mrptRecordsFromTheScipEmulatorAt40Hertz() throws Exception {
        Path grabber = Prerequisites.program("rawlog-grabber");
        Rig rig = emulate(Scenario.load(HALL, ONE_SCANNER.formatted("utm-30lx")), 1, null);
        Path settings = Files.writeString(
                folder.resolve("grab.ini"), """
                [global]
                rawlog_prefix = %s/log
                time_between_launches = 0
                use_sensoryframes = 0
                [LASER]
                driver = CHokuyoURG
                process_rate = 200
                sensorLabel = LASER
                IP_DIR = 127.0.0.1
                PORT_DIR = %d
                """.formatted(folder, device(rig, 0).number()));
        Prerequisites.output("sh", "-c", "(sleep 6; echo) | \"$0\" \"$1\"", grabber, settings);
        try (Stream<Path> files = Files.list(folder)) {
            Path log = files.filter(file -> file.toString().endsWith(".rawlog"))
                    .findFirst()
                    .orElseThrow();
            String info = Prerequisites.output(Prerequisites.program("rawlog-edit"), "--info", "-i", log);
            Matcher row =
                    Pattern.compile("LASER\\s*/\\s*(\\d+)\\s*/\\s*([\\d.]+)").matcher(info);
            assertThat(row.find()).as(info).isTrue();
            assertThat(Integer.parseInt(row.group(1))).isGreaterThan(80);
            assertThat(Double.parseDouble(row.group(2))).isCloseTo(40, within(1.5));
        }
    }

    private Process spawn(Rig rig, String... more) throws IOException {
        Path file = Files.writeString(
                folder.resolve("rig.yaml"),
                "scanners: [{at: [0.1, 0.1], heading: 45, device: '" + device(rig, 0) + "'}]");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "org.footfall.app.cli.Main",
                "track",
                "--live",
                "--rig",
                file.toString(),
                "--scans",
                "--stream",
                "--out",
                folder.resolve("live").toString()));
        command.addAll(List.of(more));
        Process process = new ProcessBuilder(command)
                .redirectError(folder.resolve("log").toFile())
                .start();
        keep(process::destroyForcibly);
        return process;
    }

    /** Reads the stream up to the tracks at a time. */
    private static void readUntil(Process process, String time) {
        assertThat(process.inputReader()
                        .lines()
                        .filter(line -> line.startsWith("{\"type\":\"tracks\",\"time\":" + time + ","))
                        .findFirst()
                        .orElseThrow())
                .contains("\"input\":\"live\",\"simulated\":true", "\"kind\":");
    }

    @Test
    void afterAKillTheFilesAreShortOfAtMostTwoSeconds() throws Exception {
        Process process = spawn(emulate(Scenario.load(HALL, BUSY, ONE_SCANNER.formatted("utm-30lx")), 1, null));
        readUntil(process, "5.0");
        process.destroyForcibly().waitFor();
        Path run = folder.resolve("live");
        Recording recording = new Recording(run.resolve(ScanRecorder.FILE), null);
        assertThat(recording.duration()).isGreaterThan(3);
        assertThat(recording.notices()).singleElement().asString().contains("cut off");
        assertThat(TrackTable.read(run.resolve("tracks.csv")).ticks()).contains(30);
        assertThat(run.resolve("interest.csv")).content().contains("\n3.0,");
        assertThat(new RunFolder(run).manifest().complete()).isFalse();
    }

    @Test
    void aReaderThatStopsStallsNothingAndASignalFinishesTheRun() throws Exception {
        Process process = spawn(emulate(Scenario.load(HALL, BUSY, ONE_SCANNER.formatted("utm-30lx")), 20, null));
        readUntil(process, "5.0");
        Path tracks = folder.resolve("live/tracks.csv");
        while (!Files.readString(tracks).contains("\n60.0,")) {
            Thread.sleep(100);
        }
        process.toHandle().destroy();
        assertThat(process.waitFor()).isZero();
        Manifest manifest = new RunFolder(folder.resolve("live")).manifest();
        assertThat(manifest.complete()).isTrue();
        assertThat(manifest.notices()).anyMatch(notice -> notice.contains("lines of the stream were dropped"));
        assertThat(folder.resolve("live/report.html")).content().contains("<title>Live on an emulator");
    }
}
