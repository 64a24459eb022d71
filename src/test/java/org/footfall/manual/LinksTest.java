package org.footfall.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Input;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinksTest {
    static Stream<Path> pages() {
        return Stream.concat(
                Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")),
                Input.filesUnder(Path.of("docs")).stream()
                        .filter(file -> file.toString().endsWith(".md")));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyRelativeLinkLeadsSomewhere(Path page) {
        assertThat(find(page, "]\\((?!https?:)([^)\\s]+)\\)").filter(link -> !resolves(page, link)))
                .as("broken links in %s", page)
                .isEmpty();
    }

    private static boolean resolves(Path page, String link) {
        String file = StringUtils.substringBefore(link, "#");
        String anchor = StringUtils.substringAfter(link, "#");
        Path target = file.isEmpty() ? page : page.resolveSibling(file);
        return Files.exists(target) && (anchor.isEmpty() || anchors(target).contains(anchor));
    }

    /** By GitHub's rule. */
    private static List<String> anchors(Path page) {
        return find(page, "(?m)^#+ (.*)$")
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("(?U)[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    /** Outside blocks of code. */
    private static Stream<String> find(Path page, String pattern) {
        return Pattern.compile(pattern)
                .matcher(MarkedPages.read(page).replaceAll("(?s)```.*?```", ""))
                .results()
                .map(match -> match.group(1));
    }
}
