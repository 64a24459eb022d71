package org.footfall.io;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.footfall.run.Model;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.footfall.study.batch.Effort;
import org.footfall.study.optimize.Optimization;
import org.footfall.study.papers.Experiment;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Reads example files, and makes each format's schema of what the readers asked. {@code -Dfootfall.update} rewrites {@code schemas/}. */
class SchemasTest {
    private static final Effort NONE = Effort.allCores().heardBy((done, total) -> false, notice -> {});

    private static final Map<String, Consumer<Setting>> READERS = Map.of(
            "scenario", root -> Scenario.read(root, "", List.of()),
            "rig", Rig::read,
            "scanner-model", root -> Rig.read(rigOf(root)),
            "model", root -> Model.read("", root),
            "sweep", root -> Output.inScratchFolder(folder -> Experiment.run(checked(root), folder, NONE)),
            "optimization", root -> Output.inScratchFolder(folder -> Optimization.run(root, folder, NONE)));

    private static final Map<String, String> ROOTS =
            Map.of("rig", "scenario.rig", "scanner-model", "scenario.rig.scanners.model");
    private static final Map<String, String> MEANINGS = new HashMap<>();

    @BeforeAll
    static void readTheManual() throws IOException {
        readMeanings(
                "scenarios.md",
                "scenario",
                "scenario.exhibits",
                "scenario.arrivals",
                "scenario.arrivals.mix",
                "scenario.profiles",
                "scenario.replay",
                "scenario.rig.scanners",
                "scenario.rig.scanners.model");
        readMeanings("stress-tests.md", "sweep");
    }

    /** The descriptions are the last cells of a page's tables of keys. Each table is about one path. */
    private static void readMeanings(String page, String... paths) throws IOException {
        List<String> tables = Pattern.compile("\\R\\R")
                .splitAsStream(Files.readString(Path.of("docs", page)))
                .filter(block -> block.matches("(?s)\\| (Key|Type|Profile key) \\|.*"))
                .toList();
        assertThat(tables).hasSameSizeAs(paths);
        for (int k = 0; k < paths.length; k++) {
            for (String row : tables.get(k).lines().skip(2).toList()) {
                String[] cells = StringUtils.strip(row, "| ").split(" \\|", -1);
                String meaning = cells[cells.length - 1].strip().replaceAll("\\[([^\\[\\]]+)]\\([^)]+\\)", "$1");
                String[] keys = StringUtils.substringsBetween(cells[0], "`", "`");
                for (String key : keys) {
                    MEANINGS.putIfAbsent(
                            paths[k] + "." + key,
                            meaning.isEmpty() ? null : keys.length == 1 ? meaning : cells[0] + ": " + meaning);
                }
            }
        }
    }

    private static Setting checked(Setting root) {
        root.checkFormat(1);
        return root;
    }

    private static Setting rigOf(Setting model) {
        Setting rig = Yaml.parse("rig", "scanners: [{at: [0, 0]}]");
        Setting scanner = rig.get("scanners").list().get(0);
        scanner.written().entries().put("model", model);
        return rig;
    }

    /** The stored fixtures use the keys that the shipped files do not. */
    private static List<Path> examples(String format, String folders) {
        return Stream.concat(
                        Arrays.stream(folders.split(" ", -1))
                                .flatMap(folder -> Input.filesUnder(Path.of(folder)).stream()
                                        .filter(file -> file.getParent().equals(Path.of(folder)))),
                        Input.filesUnder(Path.of("src/test/resources/stored")).stream()
                                .filter(file -> file.getFileName().toString().matches(format + "(-\\d)?\\.yaml")))
                .filter(file -> file.toString().endsWith(".yaml")
                        && !file.toString().matches(".*/(controller|java).yaml|examples.*sweep.yaml"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "scenario, scenarios experiments/crowds",
        "rig, sensors",
        "scanner-model, sensors/models",
        "model, examples/classifier",
        "sweep, experiments/stress",
        "optimization, experiments/design"
    })
    void thePublishedSchemaIsWhatTheCodeReads(String format, String folders) throws IOException {
        List<Path> files = examples(format, folders);
        List<Setting> roots = files.stream().map(Yaml::read).toList();
        roots.forEach(READERS.get(format));
        Map<String, Object> schema =
                Json.map("$schema", "http://json-schema.org/draft-07/schema#", "title", "footfall " + format);
        schema.putAll(describe(roots, ROOTS.getOrDefault(format, format)));
        Path published = Path.of("schemas", format + ".json");
        if (Boolean.getBoolean("footfall.update")) {
            Output.write(published, Json.pretty(schema));
        }
        assertThat(published)
                .as("to rewrite it: mvn test -Dtest=SchemasTest -Dfootfall.update")
                .hasContent(Json.pretty(schema));

        var validator =
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(Files.readString(published));
        for (Path file : files) {
            assertThat(validator.validate(
                            Json.line(new Load(LoadSettings.builder().build()).loadFromString(Files.readString(file))),
                            InputFormat.JSON))
                    .as(file.toString())
                    .isEmpty();
        }
        assertThat(validator.validate("{\"frmat\": 1}", InputFormat.JSON)).isNotEmpty();
        assertThat(validator.validate("{\"format\": \"one\"}", InputFormat.JSON))
                .isNotEmpty();
    }

    private static <T> List<T> distinct(List<Setting> settings, Function<Expectation, T> fact) {
        return settings.stream()
                .map(setting -> fact.apply(setting.expected))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** What holds for all settings at one path. */
    private static Map<String, Object> describe(List<Setting> settings, String path) {
        List<String> types = distinct(settings, expected -> expected.type);
        List<Bounds> bounds = distinct(settings, expected -> expected.bounds);
        List<Object> fallbacks = distinct(settings, expected -> expected.fallback);
        List<String> choices = distinct(settings, expected -> expected.choices).stream()
                .flatMap(Collection::stream)
                .toList();
        Map<String, List<Setting>> parts = new LinkedHashMap<>();
        distinct(settings, expected -> expected.keys)
                .forEach(keys -> keys.forEach(key -> parts.put(key, new ArrayList<>())));
        boolean closed = !parts.isEmpty();
        List<Setting> items = new ArrayList<>();
        for (Setting setting : settings) {
            Optional.ofNullable(setting.written().entries())
                    .ifPresent(entries -> entries.forEach((key, child) ->
                            parts.computeIfAbsent(key, any -> new ArrayList<>()).add(child)));
            Optional.ofNullable(setting.written().items()).ifPresent(items::addAll);
        }
        Map<String, Object> properties = new LinkedHashMap<>();
        parts.forEach((key, children) -> {
            Map<String, Object> property = Json.map("description", MEANINGS.get(path + "." + key));
            property.putAll(describe(children, path + "." + key));
            properties.put(key, property);
        });
        return Json.map(
                "type",
                        types.size() == 1 && settings.stream().noneMatch(setting -> setting.expected.anyForm)
                                ? List.of(types.get(0), "null")
                                : null,
                "minimum",
                        bounds.stream().map(Bounds::least).min(Double::compare).orElse(null),
                "maximum",
                        bounds.stream().map(Bounds::most).max(Double::compare).orElse(null),
                "examples", choices.isEmpty() ? null : choices,
                "default", fallbacks.size() == 1 ? fallbacks.get(0) : null,
                "properties", properties.isEmpty() ? null : properties,
                "additionalProperties", closed ? false : null,
                "items", items.isEmpty() ? null : describe(items, path));
    }
}
