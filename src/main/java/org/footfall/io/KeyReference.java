package org.footfall.io;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Writes the manual's page of keys: a table for each {@link Section}, where it is first met. */
public final class KeyReference {
    private static final String INTRODUCTION = """
            <!-- Generated from the declarations in the code. To rewrite it: mvn test -Dtest=SchemasTest -Dfootfall.update -->

            # Keys

            This page lists every key of the files that you write for footfall. [Scenarios and rigs](scenarios.md) is the guide
            to start with.

            Files are YAML or JSON. Lengths are in metres, times in seconds, and angles in degrees anticlockwise from +x. A path
            is relative to the file that names it, unless its key says otherwise. An unknown key is an error. The case of a key
            does not matter, and a key without a value counts as not given. Where the column of defaults is empty, the meaning
            says when the key is needed or what holds without it.

            Each kind of file has a JSON Schema with the same descriptions, which gives an editor completion and checks.

            | Schema | Its keys |
            |---|---|
            """;

    private final StringBuilder page = new StringBuilder(INTRODUCTION);
    private final Set<String> written = new HashSet<>();

    private KeyReference() {}

    public static String markdown(List<FileFormat> formats) {
        KeyReference reference = new KeyReference();
        formats.forEach(format -> reference.row(
                code("schemas/" + format.name() + ".json"),
                format.content().sections().stream().map(Section::link).collect(Collectors.joining(", "))));
        formats.forEach(format -> format.content().sections().forEach(reference::section));
        return reference.page.toString();
    }

    private void section(Section section) {
        Section base = section.base();
        if (base != null) {
            section(base);
        }
        if (!written.add(section.title())) {
            return;
        }
        page.append(section.isFile() ? "\n## " : "\n### ")
                .append(section.title())
                .append("\n\n")
                .append(section.about());
        page.append(base == null ? "" : " It has the keys under " + base.link() + ", and these.")
                .append("\n");
        header("Key", "Value", "Default", "Meaning");
        section.ownKeys()
                .forEach(key -> row(
                        code(key.name()), StringUtils.capitalize(key.type().words()), fallback(key), key.meaning()));
        for (Key<?> key : section.ownKeys()) {
            if (!key.type().choices().isEmpty()) {
                header(code(key.name()), "Meaning");
                key.type().choices().forEach((name, meaning) -> row(code(name), meaning));
            }
        }
        section.ownKeys().stream()
                .flatMap(key -> key.type().sections().stream())
                .filter(inner -> !inner.isFile())
                .forEach(this::section);
    }

    private static String fallback(Key<?> key) {
        Object value = key.fallback();
        if (value == null) {
            return key.needed() ? "Needed" : "";
        }
        return code(
                value instanceof Number number
                        ? Text.significant(number.doubleValue(), 12)
                        : value.toString().replace("=", ": "));
    }

    private static String code(String text) {
        return "`" + text + "`";
    }

    private void header(String... columns) {
        page.append('\n');
        row(columns);
        page.append("|---".repeat(columns.length)).append("|\n");
    }

    private void row(String... cells) {
        page.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }
}
