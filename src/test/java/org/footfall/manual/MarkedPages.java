package org.footfall.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.footfall.io.InputException;
import org.footfall.io.Output;

/** Markdown pages in which a program owns the text between {@code <!-- part: name -->} and {@code <!-- end -->}. */
final class MarkedPages {
    private static final String END = "<!-- end -->";

    /** The text stops at the next comment of any kind, so that a lost end marker cannot swallow prose. */
    private static final Pattern MARKED =
            Pattern.compile("(<!-- ([a-z-]+): ([a-z-]+) -->)(.*?)(" + END + "|(?=<!--)|\\z)", Pattern.DOTALL);

    private final List<Path> pages;

    MarkedPages(List<Path> pages) {
        this.pages = pages;
        for (Path page : pages) {
            markers(page)
                    .filter(marker -> marker.group(5).isEmpty())
                    .findFirst()
                    .ifPresent(marker -> {
                        throw new InputException(page, marker.group(1) + " has no " + END);
                    });
        }
    }

    Set<String> parts() {
        return markers().map(marker -> marker.group(2)).collect(Collectors.toSet());
    }

    /** Changes nothing unless there is a text for each of the part's markers, and a marker for each text. */
    synchronized void rewrite(String part, Map<String, String> texts) {
        Set<String> marked = markers()
                .filter(marker -> marker.group(2).equals(part))
                .map(marker -> marker.group(3))
                .collect(Collectors.toCollection(TreeSet::new));
        if (!marked.equals(texts.keySet())) {
            throw new InputException(
                    part, "the pages mark " + marked + ", but the figures are " + new TreeSet<>(texts.keySet()));
        }
        for (Path page : pages) {
            Output.write(
                    page,
                    MARKED.matcher(read(page))
                            .replaceAll(marker -> Matcher.quoteReplacement(
                                    marker.group(2).equals(part)
                                            ? marker.group(1) + texts.get(marker.group(3)) + END
                                            : marker.group())));
        }
    }

    private Stream<MatchResult> markers() {
        return pages.stream().flatMap(MarkedPages::markers);
    }

    private static Stream<MatchResult> markers(Path page) {
        return MARKED.matcher(read(page)).results();
    }

    static String read(Path page) {
        try {
            return Files.readString(page);
        } catch (IOException e) {
            throw InputException.unreadable(page, e);
        }
    }
}
