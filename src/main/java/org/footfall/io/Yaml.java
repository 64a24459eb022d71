package org.footfall.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Parses YAML, and so JSON, into {@link Setting}s. Values stay text until they are read: an id "no" stays "no". */
public final class Yaml {
    private static final int MOST_BYTES = 8 << 20;

    private Yaml() {}

    public static Setting read(Path file) {
        return read(file, bytes(file));
    }

    public static byte[] bytes(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
            Input.checkSize(file, MOST_BYTES);
            return bytes.readAllBytes();
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    /** Parses what a file holds, or is to hold. */
    public static Setting read(Path file, byte[] bytes) {
        return parse(bytes, inFile(file), true);
    }

    /** Plain maps, lists, numbers and strings, as if a file held them. */
    public static Setting of(Path file, Object plain) {
        return parse(Json.compact(plain), inFile(file), false);
    }

    private static Place inFile(Path file) {
        return new Place(file.toString(), 0, Objects.requireNonNullElse(file.getParent(), Path.of("")), "");
    }

    /** The text of bytes that {@link #read} accepts, in the encoding that their first ones show. */
    public static String text(byte[] bytes) {
        try {
            return IOUtils.toString(new YamlUnicodeReader(new ByteArrayInputStream(bytes)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Parses text that is in no file. Errors name {@code source}, and paths are relative to the working folder. */
    public static Setting parse(String source, String text) {
        return parse(text.getBytes(StandardCharsets.UTF_8), new Place(source, 0, Path.of(""), ""), true);
    }

    /** One value, which is to stand at a path of another file's tree. */
    static Setting value(Change change, String text, String path) {
        return parse(
                text.getBytes(StandardCharsets.UTF_8),
                new Place(change.source(), 0, Path.of(change.folder()), path),
                false);
    }

    /** Plain maps, lists, numbers and strings as a YAML document. */
    public static String write(Object plain) {
        return new Dump(DumpSettings.builder().build()).dumpToString(plain);
    }

    static Iterator<Event> events(byte[] bytes) {
        // The buffer is copied whenever it is refilled, so a small one makes a long value cost the square of its
        // length.
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(MOST_BYTES)
                .setBufferSize(Math.max(1024, bytes.length / 8))
                .build();
        return new Parse(settings)
                .parseInputStream(new ByteArrayInputStream(bytes))
                .iterator();
    }

    private static Setting parse(byte[] bytes, Place root, boolean hasLines) {
        YamlTree tree = new YamlTree(events(bytes), root, hasLines);
        try {
            return tree.read();
        } catch (MarkedYamlEngineException e) {
            throw new InputException(
                    tree.at(root.withPath(""), e.getProblemMark()),
                    "not valid YAML: " + e.getProblem() + advice(e, bytes));
        } catch (YamlEngineException e) {
            boolean undecodable = e.getCause() instanceof CharacterCodingException;
            throw new InputException(
                    root.source(),
                    undecodable ? "not UTF-8 text; save it as UTF-8" : "not valid YAML: " + e.getMessage());
        }
    }

    private static String advice(MarkedYamlEngineException failure, byte[] bytes) {
        if (new String(bytes, StandardCharsets.UTF_8).contains(":\u00A0")) {
            return "; a colon is followed by a no-break space, as in text from a web page, and needs a plain one";
        }
        return String.valueOf(failure.getProblem()).startsWith("mapping values")
                ? "; check the indentation, and put text that holds ': ' in quotes"
                : "";
    }
}
