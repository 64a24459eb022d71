package org.footfall.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlEditTest {
    private static final String GALLERY = """
            # A gallery.
            Name: 'Small'  # for now
            floor: # in metres
              outline: [[0, 0], [12.0, 0], [12.0, 8]]

            exhibits:
              # The best one.
              - {id: no, at: [1.50, 2]} # on loan
              - {id: 01, at: [3, 4]}
              # Fragile.
              - id: vase
                at: [5, 6] # by the window
            arrivals:
              - {from: a, mix: &usual {single: 1}}
              - {from: b, mix: *usual}
            # The end.
            """;

    private static Object plain(String yaml) {
        return Objects.requireNonNull(Yaml.parse("test", yaml).plain());
    }

    private static String edited(String original, String from, String to) {
        return YamlEdit.merge(original, plain(original.replace(from, to)));
    }

    @Test
    void anUnchangedFileStaysAsItIs() {
        assertThat(YamlEdit.merge(GALLERY, plain(GALLERY))).isEqualTo(GALLERY);
        assertThat(YamlEdit.merge("a:   1.50", Map.of("a", 1.5))).isEqualTo("a:   1.50");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1.50, 2 | 1.50, 2.5", "[5, 6] | [7, 6]", "[12.0, 8] | [12.0, 8], [0, 8]", "id: no | id: yes"})
    void onlyTheChangeChanges(String from, String to) {
        assertThat(edited(GALLERY, from, to)).isEqualTo(GALLERY.replace(from, to));
    }

    @Test
    void commentsStayWithTheirItem() {
        String without = edited(GALLERY, "  - {id: 01, at: [3, 4]}\n", "");
        assertThat(without).contains("# on loan\n  # Fragile.\n  - id: vase\n    at: [5, 6] # by the window");
    }

    @Test
    void aChangeLeavesAliasesAlone() {
        assertThat(edited(GALLERY, "*usual", "{pair: 1}")).contains("{single: 1}}", "{from: b, mix: {pair: 1}}");
        assertThat(edited(GALLERY, "&usual {single: 1}", "{pair: 1}, x: &usual {single: 1}"))
                .contains("{from: b, mix: {single: 1}}");
    }

    @Test
    void newEntriesAreCompactAndTextStaysText() {
        Object tree = plain("""
                {"floor": {"outline": [[0, 0], [1, 2]], "obstacles": [{"id": "null", "glass": true}]},
                 "doors": [{"id": "a: b"}, {"id": ""}, {"id": "=1+1"}, {"id": "#1"}]}""");
        String written = YamlEdit.merge("", tree);
        assertThat(written).startsWith("""
                floor:
                  outline: [[0, 0], [1, 2]]
                  obstacles:
                    - {id: "null", glass: true}
                doors:
                  - {id: "a: b"}
                """);
        assertThat(plain(written)).isEqualTo(tree);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF# note\r\na: 1\r\nb: [1, 2]\r\n",
                "a: 1\nb: [ # note\n  [1, 2], # first\n  # second\n  [3, 4]\n]\n",
                "a: 1\nb:\n  - {c: 2, # note\n     d: 3}\n",
                "---\n# note\na:\n  # above\n  1\nb:\n- c: |\n    text\n  # below\n- d\n",
                "b: # note\n  - - 2 # x\n    - 3\na: 1 # one\n     # two\n"
            })
    void commentsInAnyPlaceSurvive(String original) {
        String written = edited(original, "1", "7");
        assertThat(plain(written)).isEqualTo(plain(original.replace("1", "7")));
        assertThat(written).contains("# note");
        assertThat(written.contains("\r\n")).isEqualTo(original.contains("\r\n"));
    }

    /** Any tree can be turned into any other, whatever the style of its text. */
    @Property(tries = 300, seed = "1")
    void theResultSaysWhatWasAsked(@ForAll long seed) {
        Random random = new Random(seed);
        Object before = Map.of("a", tree(random, 3), "b", tree(random, 3));
        Object after = Map.of("a", tree(random, 3), "c", tree(random, 3));
        for (String original : List.of(Yaml.write(before), Json.pretty(before), YamlEdit.merge("", before), GALLERY)) {
            String written = YamlEdit.merge(original, after);
            assertThat(plain(written)).as("%s into %s", original, written).isEqualTo(after);
        }
    }

    private static Object tree(Random random, int depth) {
        List<String> texts = List.of("1", "01", "no", "null", "", "a: b", "- c", "two\nlines\n", "\uD83D\uDE00 #");
        IntStream children = IntStream.range(0, 3).filter(any -> random.nextBoolean());
        return switch (depth == 0 ? 0 : random.nextInt(5)) {
            case 0 -> texts.get(random.nextInt(texts.size()));
            case 1, 2 -> children.mapToObj(any -> tree(random, depth - 1)).toList();
            default -> children.boxed().collect(Collectors.toMap(k -> "k" + k, any -> tree(random, depth - 1)));
        };
    }

    @Test
    void everyShippedFileKeepsItsContentAndComments() throws IOException {
        for (String folder : List.of("scenarios", "sensors", "experiments")) {
            for (File file : FileUtils.listFiles(new File(folder), new String[] {"yaml"}, true)) {
                String original = Files.readString(file.toPath());
                Object more = plain(original + "more: 1\n");
                String written = YamlEdit.merge(original, more);
                assertThat(plain(written)).as("%s", file).isEqualTo(more);
                assertThat(StringUtils.countMatches(written, '#'))
                        .as("%s", file)
                        .isEqualTo(StringUtils.countMatches(original, '#'));
            }
        }
    }
}
