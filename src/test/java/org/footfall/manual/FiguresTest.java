package org.footfall.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FiguresTest {
    private static final String PAGE =
            "Prose <!-- a: x -->1<!-- end --> and <!-- b: x -->2<!-- end -->\n<!-- a: y -->\nold\n<!-- end -->\n";

    @TempDir
    Path folder;

    private Path page(String text) throws IOException {
        return Files.writeString(folder.resolve("page.md"), text);
    }

    @Test
    void rewritesOnePartAndNothingElse() throws IOException {
        Path page = page(PAGE);
        String table =
                Markdown.table(List.of(2, 3), List.of(Markdown.column("n", n -> n), Markdown.column("n²", n -> n * n)));
        for (int time = 0; time < 2; time++) {
            new MarkedPages(List.of(page)).rewrite("a", Map.of("x", "$1 \\", "y", table));
            assertThat(Files.readString(page)).isEqualTo("""
                    Prose <!-- a: x -->$1 \\<!-- end --> and <!-- b: x -->2<!-- end -->
                    <!-- a: y -->

                    | n | n² |
                    |---|---|
                    | 2 | 4 |
                    | 3 | 9 |

                    <!-- end -->
                    """);
        }
    }

    @Test
    void markersAndFiguresMustAgree() throws IOException {
        Path page = page(PAGE);
        assertThatThrownBy(() -> new MarkedPages(List.of(page)).rewrite("a", Map.of("x", "", "z", "")))
                .hasMessageContaining("mark [x, y], but the figures are [x, z]");
        assertThat(page).content().isEqualTo(PAGE);
    }

    @Test
    void aLostEndMarkerIsRefused() throws IOException {
        Path page = page(PAGE.replaceFirst("<!-- end -->", ""));
        assertThatThrownBy(() -> new MarkedPages(List.of(page))).hasMessageContaining("<!-- a: x --> has no");
    }

    @Test
    void numbersNeverFlatter() {
        assertThat(Markdown.scores(Stream.of(0.9999, 0.29), 2)).isEqualTo("0.29 to 0.99");
        assertThat(Markdown.scores(Stream.of(0.991, null, 0.999), 2)).isEqualTo("0.99 (2 of 3 runs)");
        assertThat(Markdown.scores(Stream.of((Double) null), 2)).isEqualTo("n/a");
    }

    @Test
    void theManualMarksEveryPartAndNoOther() {
        assertThat(new MarkedPages(FiguresCommand.PAGES).parts()).isEqualTo(FiguresCommand.PARTS.keySet());
    }

    @Test
    void refusesWithoutThePublicData() {
        assertThat(refusal()).contains("--data");
        assertThat(refusal("--data", folder.toString())).contains("there is no tracks/apt/original");
        assertThat(refusal("--data", folder.toString(), "crowd")).contains("'crowd'", "crowds");
    }

    private static String refusal(String... arguments) {
        StringWriter said = new StringWriter();
        assertThat(FiguresCommand.commandLine()
                        .setErr(new PrintWriter(said, true))
                        .execute(arguments))
                .isEqualTo(2);
        return said.toString();
    }
}
