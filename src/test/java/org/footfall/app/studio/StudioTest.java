package org.footfall.app.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.IOUtils;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.io.Text;
import org.footfall.io.Threads;
import org.footfall.io.Yaml;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.emulator.Emulator;
import org.footfall.site.Address;
import org.footfall.study.batch.Scores;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class StudioTest {
    private static final String ROOM = """
            # A room.
            duration: 20
            floor:
              outline: [[0, 0], [8, 0], [8, 6], [0, 6]]
            doors:
              - {id: no, line: [[0, 2], [0, 4]]}
            exhibits:
              # On loan.
              - {id: 01, at: [7.9, 3.0], attraction: [[0, 1], [60, 0.9]], induces: [approach, proximity]}
            arrivals:
              - {from: no, count: 3}
            validation: {anything: kept}
            rig: rigs/rig.yaml
            """;
    private static final String RIG =
            "format: 1\nscanners:\n  - {id: a, model: own.yaml, at: [0.1, 0.1], heading: 45}\n";

    @TempDir
    Path outside;

    private Path project;
    private Studio studio;
    private Client page;

    @BeforeEach
    void start() throws IOException {
        project = Files.createDirectories(outside.resolve("project/rigs")).getParent();
        Output.write(project.resolve("room.yaml"), ROOM);
        Output.write(project.resolve("rigs/rig.yaml"), RIG);
        Files.copy(Path.of("sensors/models/utm-30lx.yaml"), project.resolve("rigs/own.yaml"));
        Output.write(outside.resolve("secret.yaml"), ROOM);
        Output.write(outside.resolve("secret.png"), "secret");
        Files.createSymbolicLink(project.resolve("link"), outside);
        studio = new Studio(project, project.resolve("room.yaml"), 0);
        page = new Client(studio.address());
    }

    @AfterEach
    void stop() {
        studio.close();
    }

    private JsonNode open() {
        return page.post("open", "file", "room.yaml").json();
    }

    private static ObjectNode at(JsonNode document, String pointer) {
        return (ObjectNode) document.at("/scenario" + pointer);
    }

    private Client.Answer save(JsonNode document, String name) {
        return page.post("save", "document", document, "name", name);
    }

    private static Object draft(String yaml) {
        return Map.of("file", "room.yaml", "scenario", Yaml.parse("draft", yaml).plain());
    }

    private JsonNode ask(String what, String yaml) {
        return page.post(
                        what,
                        "file",
                        "room.yaml",
                        "scenario",
                        Yaml.parse("draft", yaml).plain())
                .json();
    }

    @Test
    void answersOnlyItsOwnPageOnLoopback() throws IOException {
        String host = "Host: " + studio.address().getAuthority();
        assertThat(studio.address()).hasHost("127.0.0.1");
        assertThat(page.raw("GET / HTTP/1.1", host)).contains(" 200 ", "default-src 'self'", "frame-ancestors 'none'");
        assertThat(page.raw("GET / HTTP/1.1", host.replace("127.0.0.1", "localhost")))
                .contains(" 200 ");
        assertThat(List.of(
                        page.raw("GET /api/project HTTP/1.1", host.replace("127.0.0.1", "other.invalid")),
                        page.raw("GET /api/project HTTP/1.1", host, "Origin: http://other.invalid"),
                        page.raw("GET /api/project HTTP/1.1", host, "Sec-Fetch-Site: same-site"),
                        page.raw("POST /api/run/stop HTTP/1.1", host, "Origin: null"),
                        page.raw("POST /api/run/stop HTTP/1.1", host)))
                .allMatch(head -> head.startsWith("HTTP/1.1 403"));
    }

    @Test
    void aRequestThatIsTooLongIsRefusedBeforeItIsRead() throws IOException {
        URI address = page.address();
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.setSoTimeout(10_000);
            socket.getOutputStream()
                    .write(Text.format(
                                    "POST /api/import HTTP/1.1\r\nHost: %s\r\nOrigin: http://%1$s\r\nContent-Length: %d\r\nConnection: close\r\n\r\n{",
                                    address.getAuthority(), 97 << 20)
                            .getBytes(StandardCharsets.UTF_8));
            assertThat(IOUtils.toString(socket.getInputStream(), StandardCharsets.UTF_8))
                    .contains("limit of 96 MB");
        }
    }

    @Test
    void aPortInUseIsNamed() {
        assertThatThrownBy(() -> new Studio(project, null, studio.address().getPort()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("in use");
    }

    @Test
    void readsAndWritesOnlyInItsProject() {
        for (String folder : List.of("../", "link/", outside + "/", "rigs/../../")) {
            assertThat(page.post("open", "file", folder + "secret.yaml").text()).contains("outside the project");
            assertThat(page.get("/file?name=" + folder + "secret.png").text()).contains("outside the project");
            assertThat(save(open(), folder + "new.yaml").status()).isEqualTo(400);
            assertThat(save(((ObjectNode) open()).put("file", folder + "new.yaml"), "new.yaml")
                            .status())
                    .isEqualTo(400);
        }
        assertThat(outside.resolve("new.yaml")).doesNotExist();
        assertThat(save(open(), "start.sh").status()).isEqualTo(400);
        assertThat(page.get("/file?name=room.yaml").status()).isEqualTo(404);
        assertThat(page.get("/app/studio/Studio.class").status()).isEqualTo(404);
        assertThat(page.get("/api/scenarios").text()).isEqualTo("[\"room.yaml\"]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "RIG: link/secret.yaml",
                "rig: {scanners: [{at: [1, 1], model: ../secret.yaml}]}",
                "rig: rigs/leaky.yaml",
                "replay: {folder: link, tracks: secret.yaml}",
                "arrivals: [{folder: link, tracks: secret.yaml}]",
                "replay: {tracks: part1.mat}"
            })
    void aScenarioCannotNameFilesOutside(String line) {
        Output.write(project.resolve("rigs/leaky.yaml"), RIG.replace("own", "../link/secret"));
        String yaml = ROOM.replaceFirst("(?m)^arrivals:.*\n(  .*\n)*", "").replace("rig: rigs/rig.yaml", line);
        assertThat(ask("check", yaml).toString()).contains("outside the project");
        assertThat(ask("coverage", yaml).get("fans")).isEmpty();
        assertThat(page.post("run/start", "draft", draft(yaml), "seed", 1, "speed", 1)
                        .text())
                .contains("outside the project");
    }

    @Test
    void aSaveChangesOnlyWhatWasEdited() {
        JsonNode document = open();
        at(document, "/exhibits/0").put("id", "<script>");
        save(document, "room.yaml").json();
        assertThat(project.resolve("room.yaml")).hasContent(ROOM.replace("id: 01", "id: \"<script>\""));
    }

    @Test
    void aJsonNameGetsJson() {
        save(open(), "room.json").json();
        assertThat(Json.hasKey(project.resolve("room.json"), "floor")).isTrue();
        assertThat(Scenario.load(project.resolve("room.json"))
                        .attractions()
                        .get(0)
                        .id())
                .isEqualTo("01");
    }

    @Test
    void changedScannersMoveIntoTheScenario() {
        JsonNode document = open();
        at(document, "/rig/scanners/0").put("heading", 50);
        save(document, "copy.yaml").json();
        assertThat(project.resolve("copy.yaml"))
                .content()
                .contains("# On loan.", "{id: a, model: rigs/own.yaml, at: [0.1, 0.1], heading: 50}");
        assertThat(Scenario.load(project.resolve("copy.yaml")).rig().scanners()).hasSize(1);
        assertThat(project.resolve("rigs/rig.yaml")).hasContent(RIG);
        assertThat(project.resolve("room.yaml")).hasContent(ROOM);
    }

    @Test
    void aSaveOverwritesNothingThatThePageHasNotSeen() {
        JsonNode document = open();
        Output.write(project.resolve("room.yaml"), ROOM + "name: theirs\n");
        assertThat(save(document, "room.yaml").status()).isEqualTo(409);
        assertThat(project.resolve("room.yaml")).content().contains("theirs");
        save(document, "copy.yaml").json();
        assertThat(save(document, "copy.yaml").status()).isEqualTo(409);
    }

    @Test
    void aPageCannotAttachADevice() {
        JsonNode document = open();
        at(document, "/rig/scanners/0")
                .put("Device", "scip://127.0.0.1:" + studio.address().getPort());
        assertThat(save(document, "room.yaml").text()).contains("does not attach devices");
        assertThat(project.resolve("room.yaml")).hasContent(ROOM);
    }

    @Test
    void aFaultNamesItsKey() {
        assertThat(ask("check", ROOM).has("problem")).isFalse();
        JsonNode problem = ask("check", ROOM.replace("[0, 2]", "[1, 2]")).get("problem");
        assertThat(problem.get("path").asString()).isEqualTo("doors[0].line");
        assertThat(problem.get("message").asString()).startsWith("door 'no' is not on the outline");
        assertThat(ask("check", "floor: {outline: [[0, 0], [8, 0], [8, 6]]}").toString())
                .contains("Door tool");
        assertThat(ask("check", ROOM.replace("rig.yaml", "gone.yaml")).toString())
                .contains("no such file");
        assertThat(page.post("check", "file", "room.yaml").status()).isEqualTo(400);
    }

    @Test
    void aWallAcrossTheRoomHalvesItsCoverage() {
        assertThat(ask("coverage", ROOM).get("seen").asDouble()).isGreaterThan(0.99);
        JsonNode halved =
                ask("coverage", ROOM.replace("floor:\n", "floor:\n  obstacles: [{line: [[4, 0], [4, 6]]}]\n"));
        assertThat(halved.get("seen").asDouble()).isBetween(0.48, 0.53);
        assertThat(halved.at("/fans/0")).allMatch(corner -> corner.get(0).asDouble() <= 4.01);
    }

    @Test
    void aRunShowsItsLayersAndEndsWithAReport() throws IOException {
        page.post("run/start", "draft", draft(ROOM), "seed", 1, "speed", 1e6).json();
        JsonNode run = page.await(
                "/api/run", view -> !view.at("/status/phase").asString().equals("working"));
        assertThat(run.at("/heading/title").asString()).isEqualTo("Simulated: room, seed 1");
        assertThat(List.of("truth", "tracks", "points", "interest"))
                .noneMatch(layer -> run.at("/moment/" + layer).isEmpty());
        assertThat(page.get("/api/run?id=" + run.get("id").asString() + "&person=" + run.at("/moment/interest/0/id"))
                        .json()
                        .get("history"))
                .anyMatch(sample -> sample.at("/shares/01").asDouble(0) > 0.5);
        assertThat(page.raw(
                        "GET /file?name=" + run.at("/status/result/report").asString() + " HTTP/1.1",
                        "Host: " + studio.address().getAuthority()))
                .contains(" 200 ", "sandbox allow-scripts;");
    }

    @Test
    void aStoppedRunLeavesNothing() {
        page.post("run/start", "draft", draft(ROOM), "seed", 1, "speed", 0).json();
        page.post("run/stop").json();
        page.await("/api/run", view -> view.at("/status/phase").asString().equals("stopped"));
        assertThat(project.resolve("runs")).isEmptyDirectory();
    }

    @Test
    void aLiveRunTakesOverWhenADeviceComesOnline() {
        Scenario scenario = Scenario.load(project.resolve("room.yaml"));
        int port;
        try (Emulator gone = new Emulator(scenario, new Emulator.Options(1, null, null))) {
            Address device = gone.rig().scanners().get(0).device();
            port = device.number();
            Output.write(project.resolve("rigs/rig.yaml"), RIG.replace("45}", "45, device: '" + device + "'}"));
        }
        open();
        page.post("run/start", "draft", draft(ROOM), "seed", 1, "speed", 0).json();
        assertThat(page.get("/api/run").json().get("waiting").asBoolean()).isTrue();

        AtomicBoolean over = new AtomicBoolean();
        try (Emulator emulator = new Emulator(scenario, new Emulator.Options(4, null, port))) {
            Thread serving = Threads.start(
                    "emulator",
                    () -> emulator.serve(
                            1,
                            RunOptions.into(outside.resolve("emulator")).with((seconds, total) -> !over.get()),
                            () -> {}));
            JsonNode live =
                    page.await("/api/run", view -> !view.at("/moment/tracks").isEmpty());
            assertThat(live.at("/heading/title").asString()).startsWith("Live on an emulator");
            assertThat(live.at("/moment/truth")).isEmpty();
            page.post("run/stop").json();
            page.await(
                    "/api/run",
                    view -> view.at("/status/result/report").asString("").equals("runs/room-live-1/report.html"));
            over.set(true);
            Threads.await(serving::join);
        }
    }

    @Test
    void thePageHasWordsForEveryComparedScore() {
        assertThat(page.get("/app/studio/scores.js").text())
                .contains(Scores.OF_VISITS)
                .contains(Scores.HEADLINES);
    }

    private JsonNode finished(String study) {
        return page.await(
                "/api/" + study, status -> !status.get("phase").asString().equals("working"));
    }

    @Test
    void aComparisonGivesTheDraftsDifferenceFromTheSavedPlan() {
        String room = ROOM.replace("duration: 20", "duration: 300");
        Output.write(project.resolve("room.yaml"), room);
        page.post(
                        "compare/start",
                        "draft",
                        draft(room.replace("[[0, 1], [60, 0.9]]", "0")),
                        "other",
                        "room.yaml",
                        "seeds",
                        3,
                        "tracked",
                        false)
                .json();
        JsonNode gains = finished("compare")
                .at("/result/tables/1/rows")
                .values()
                .iterator()
                .next();
        assertThat(gains.at("/visits.truth.exhibits_seen/value").asDouble()).isLessThan(-0.5);
        assertThat(page.post(
                                "compare/start",
                                "draft",
                                draft(ROOM),
                                "other",
                                "link/secret.yaml",
                                "seeds",
                                3,
                                "tracked",
                                false)
                        .text())
                .contains("outside the project");
    }

    @Test
    void aSearchNamesNoFileOfItsOwnAndCanBeCancelled() {
        for (Object brief :
                List.of(Map.of("scenario", "x"), Map.of("set", "rig=x"), Map.of("scanners", Map.of("model", "x")))) {
            assertThat(page.post("optimise/start", "draft", draft(ROOM), "brief", brief)
                            .text())
                    .contains("unknown key");
        }
        page.post("optimise/start", "draft", draft(ROOM), "brief", Map.of("goal", "even_spread", "runs", 100_000))
                .json();
        page.await("/api/optimise", status -> status.get("done").asDouble() > 0);
        page.post("optimise/stop").json();
        assertThat(finished("optimise").get("phase").asString()).isEqualTo("stopped");
        assertThat(project.resolve("runs")).isEmptyDirectory();
    }

    private JsonNode importPlan(String units, Map<String, byte[]> files) {
        return page.post("import", "files", files, "units", units, "layers", Map.of())
                .json();
    }

    @Test
    void unitsSettleAnAbsurdPlan() {
        Map<String, byte[]> plan = Map.of(
                "../hall.wkt", "POLYGON ((0 0, 9000 0, 9000 6000, 0 6000, 0 0))".getBytes(StandardCharsets.UTF_8));
        assertThat(importPlan("", plan).get("problem").asString())
                .startsWith("hall.wkt: ")
                .contains("mm gives 9 by 6 m");
        assertThat(importPlan("mm", plan).at("/document/scenario/floor/outline").toString())
                .contains("[\"9\",\"6\"]");
        assertThat(project.toFile().list()).containsExactlyInAnyOrder("room.yaml", "rigs", "link");
    }

    @Test
    void aMapFindsItsImageOnlyAmongTheUploads() {
        byte[] map = ("{image: " + outside.resolve("secret.png") + ", resolution: 2, origin: [0, 0, 0]}")
                .getBytes(StandardCharsets.UTF_8);
        byte[] image = ("P2 3 3 255 " + "254 ".repeat(9)).getBytes(StandardCharsets.UTF_8);
        assertThat(importPlan("", Map.of("map.yaml", map)).get("problem").asString())
                .contains("choose its image secret.png");
        assertThat(importPlan("", Map.of("map.yaml", map, "secret.png", image))
                        .get("summary")
                        .asString())
                .startsWith("6 by 6 m");
    }

    @Test
    void aBackgroundIsAnImageUnderANewName() throws IOException {
        byte[] png = Files.readAllBytes(Path.of("docs/report.png"));
        assertThat(page.post("background", "file", "room.yaml", "bytes", png).text())
                .isEqualTo("\"background-1.png\"");
        assertThat(page.post("background", "file", "room.yaml", "bytes", png).text())
                .isEqualTo("\"background-2.png\"");
        assertThat(page.post("background", "file", "room.yaml", "bytes", new byte[] {1})
                        .text())
                .contains("PNG or JPEG");
    }
}
