package org.footfall.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.footfall.io.FileFormat;
import org.footfall.io.Input;
import org.footfall.io.Json;
import org.footfall.io.Key;
import org.footfall.io.KeyReference;
import org.footfall.io.Output;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.ValueType;
import org.footfall.io.Yaml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code -Dfootfall.update} rewrites {@code schemas/} and {@code docs/keys.md}. */
class SchemasTest {
    private static final SchemaRegistry VALIDATORS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);

    static Stream<String> formats() {
        return FileFormats.ALL.stream().map(FileFormat::name);
    }

    private static String schema(String name) {
        return FileFormats.ALL.stream()
                .filter(format -> format.name().equals(name))
                .findFirst()
                .orElseThrow()
                .schema();
    }

    private static List<?> faults(String schema, String yaml) {
        Object plain = new Load(LoadSettings.builder().build()).loadFromString(yaml);
        return VALIDATORS.getSchema(schema).validate(Json.line(plain), InputFormat.JSON);
    }

    private static void assertFresh(Path file, String generated) {
        if (Boolean.getBoolean("footfall.update")) {
            Output.write(file, generated);
        }
        assertThat(file)
                .as("to rewrite it: mvn test -Dtest=SchemasTest -Dfootfall.update")
                .usingCharset("UTF-8")
                .hasContent(generated);
    }

    @Test
    void theGeneratedFilesAreFresh() {
        formats().forEach(name -> assertFresh(Path.of("schemas", name + ".json"), schema(name)));
        assertThat(Input.filesUnder(Path.of("schemas"))).hasSameSizeAs(FileFormats.ALL);
        assertFresh(Path.of("docs/keys.md"), KeyReference.markdown(FileFormats.ALL));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void everyPropertyAtEveryDepthIsDescribed(String format) {
        JsonNode schema = new JsonMapper().readTree(schema(format));
        assertThat(schema.findValues("properties")).isNotEmpty();
        assertDescribed(format, schema);
    }

    private static void assertDescribed(String path, JsonNode schema) {
        schema.path("properties").properties().forEach(property -> {
            String below = path + "." + property.getKey();
            assertThat(property.getValue().path("description").asString(""))
                    .as(below)
                    .matches("\\p{Lu}.{9,}\\. Value: .+\\.")
                    .doesNotContain("](");
            assertDescribed(below, property.getValue());
        });
        schema.path("anyOf").forEach(form -> assertDescribed(path, form));
        Stream.of("items", "additionalProperties")
                .map(schema::path)
                .filter(JsonNode::isObject)
                .forEach(inner -> assertDescribed(path, inner));
    }

    private static Stream<Section> sections(ValueType<?> type) {
        return type.sections().stream()
                .flatMap(section -> Stream.concat(
                        Stream.of(section), section.keys().stream().flatMap(key -> sections(key.type()))));
    }

    @Test
    void everyKeyStandsOnceInItsSectionAndItsDefaultIsAValidValue() {
        FileFormats.ALL.stream()
                .flatMap(format -> sections(format.content()))
                .distinct()
                .forEach(section -> {
                    assertThat(section.keys()).extracting(Key::name).doesNotHaveDuplicates();
                    section.keys().stream()
                            .filter(key -> key.fallback() != null)
                            .forEach(key -> {
                                assertThat(Yaml.parse("empty", "{}").read(key)).isNotNull();
                                assertThat(faults(Json.line(key.type().schema()), Json.line(key.fallback())))
                                        .as(key.name())
                                        .isEmpty();
                            });
                });
    }

    @Test
    void thePageOfKeysLinksOnlyToItsOwnHeadings() {
        String page = KeyReference.markdown(FileFormats.ALL);
        List<String> anchors = page.lines()
                .filter(line -> line.startsWith("##"))
                .map(line -> line.replaceFirst("#+ ", "").replace(' ', '-').toLowerCase(Locale.ROOT))
                .toList();
        assertThat(Pattern.compile("]\\(#([^)]+)").matcher(page).results().map(link -> link.group(1)))
                .isNotEmpty()
                .isSubsetOf(anchors);
    }

    private static String formatOf(Setting root) {
        List<String> keys = root.keys();
        if (keys.contains("study")) {
            return root.get("study").text();
        }
        return Stream.of(
                        "goal optimization",
                        "vary sweep",
                        "scenes scenes",
                        "floor scenario",
                        "validation scenario",
                        "scanners rig",
                        "beams scanner-model")
                .map(rule -> rule.split(" ", -1))
                .filter(rule -> keys.contains(rule[0]))
                .map(rule -> rule[1])
                .findFirst()
                .orElse("model");
    }

    @Test
    void allShippedAndStoredFilesAreValid() throws IOException {
        List<Path> files = Stream.of(
                        "scenarios", "sensors", "experiments", "examples", "benchmarks", "src/test/resources/stored")
                .flatMap(folder -> Input.filesUnder(Path.of(folder)).stream())
                .filter(file -> file.toString().endsWith(".yaml"))
                .toList();
        assertThat(files.stream().map(file -> formatOf(Yaml.read(file))))
                .containsAll(formats().toList());
        for (Path file : files) {
            assertThat(faults(schema(formatOf(Yaml.read(file))), Files.readString(file)))
                    .as(file.toString())
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scenario     | {format: 1}                                 | {frmat: 1}
            scenario     | {format: null}                              | {format: one}
            scenario     | {exhibits: [{attraction: [[0, 1]]}]}        | {exhibits: [{attraction: 2}]}
            scenario     | {exhibits: [{at: [1, 2]}]}                  | {exhibits: [{at: [1, 2, 3]}]}
            scenario     | {arrivals: [{profile: {speed: 1}}]}         | {arrivals: [{profile: {sped: 1}}]}
            scenario     | {validation: {checks: [{of: flow}]}}        | {validation: {checks: [{min: 1}]}}
            rig          | {scanners: [{at: [0, 0], model: lms111}]}   | {scanners: [{at: [0, 0], model: {beams: 3}}]}
            sweep        | {design: latin-hypercube, seeds: 2}         | {design: latin-hypercube, seeds: 2.5}
            model        | {interest: paper}                           | {interest: mine}
            optimization | {scenario: a, goal: best_tracking, runs: 9} | {scenario: a, goal: best_tracking, runs: 0}
            """)
    void aSchemaTellsRightFromWrong(String format, String right, String wrong) {
        assertThat(faults(schema(format), right)).isEmpty();
        assertThat(faults(schema(format), wrong)).isNotEmpty();
    }
}
