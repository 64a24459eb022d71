package org.footfall.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.LoadSettingsBuilder;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Parses YAML, and so JSON, into {@link Setting}s. Values stay text until they are read: an id "no" stays "no". */
public final class Yaml {
    private static final int MOST_BYTES = 8 << 20;
    private static final int MOST_VALUES = 300_000;
    private static final int MOST_DEPTH = 32;

    private final String source;
    private final Path folder;
    private final boolean hasLines;
    private int values;

    private Yaml(String source, Path folder, boolean hasLines) {
        this.source = source;
        this.folder = folder;
        this.hasLines = hasLines;
    }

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
        return inFile(file, true).parse(bytes, "");
    }

    /** Plain maps, lists, numbers and strings, as if a file held them. */
    public static Setting of(Path file, Object plain) {
        return inFile(file, false).parse(Json.compact(plain), "");
    }

    private static Yaml inFile(Path file, boolean hasLines) {
        return new Yaml(file.toString(), Objects.requireNonNullElse(file.getParent(), Path.of("")), hasLines);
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
        return new Yaml(source, Path.of(""), true).parse(text.getBytes(StandardCharsets.UTF_8), "");
    }

    /** One value, which is to stand at a path of another file's tree. */
    static Setting value(Change change, String text, String path) {
        return new Yaml(change.source(), Path.of(change.folder()), false)
                .parse(text.getBytes(StandardCharsets.UTF_8), path);
    }

    /** Plain maps, lists, numbers and strings as a YAML document. */
    public static String write(Object plain) {
        return new Dump(DumpSettings.builder().build()).dumpToString(plain);
    }

    static LoadSettings limits() {
        return limited().build();
    }

    private static LoadSettingsBuilder limited() {
        return LoadSettings.builder().setCodePointLimit(MOST_BYTES).setMaxAliasesForCollections(MOST_VALUES);
    }

    /** Stops at a limit before the tree is built, which takes far more memory than its text. */
    private final class CountingParser extends ParserImpl {
        private int nodes;
        private int depth;

        CountingParser(LoadSettings settings, byte[] bytes) {
            super(settings, new StreamReader(settings, new YamlUnicodeReader(new ByteArrayInputStream(bytes))));
        }

        @Override
        public Event next() {
            Event event = super.next();
            depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
            if (depth > MOST_DEPTH + 1) {
                throw tooDeep(place(event.getStartMark()));
            }
            if (event instanceof NodeEvent && ++nodes > MOST_VALUES) {
                throw tooMany();
            }
            return event;
        }
    }

    private InputException tooMany() {
        return new InputException(
                source, "more than the limit of " + MOST_VALUES + " keys and values, aliases expanded");
    }

    private Setting parse(byte[] bytes, String path) {
        try {
            // The buffer is copied whenever it is refilled, so a small one makes a long value cost the square of its
            // length.
            LoadSettings settings =
                    limited().setBufferSize(Math.max(1024, bytes.length / 8)).build();
            return new Composer(settings, new CountingParser(settings, bytes))
                    .getSingleNode()
                    .map(node -> convert(node, node, path, 0))
                    .orElseGet(() -> new Setting(new Setting.Origin(source, folder), path));
        } catch (MarkedYamlEngineException e) {
            throw new InputException(place(e.getProblemMark()), "not valid YAML: " + e.getProblem());
        } catch (YamlEngineException e) {
            boolean undecodable = e.getCause() instanceof CharacterCodingException;
            throw new InputException(
                    source, undecodable ? "not UTF-8 text; save it as UTF-8" : "not valid YAML: " + e.getMessage());
        }
    }

    private static InputException tooDeep(String place) {
        return new InputException(place, "nested deeper than the limit of " + MOST_DEPTH + " levels");
    }

    private String place(Optional<Mark> mark) {
        return mark.filter(any -> hasLines)
                .map(at -> source + ":" + (at.getLine() + 1))
                .orElse(source);
    }

    private Setting convert(Node node, Node start, String path, int depth) {
        String place = place(start.getStartMark());
        if (depth > MOST_DEPTH) {
            throw tooDeep(place);
        }
        if (++values > MOST_VALUES) {
            throw tooMany();
        }
        Setting setting = new Setting(new Setting.Origin(place, folder), path);
        if (node instanceof MappingNode mapping) {
            setting.setEntries(entries(mapping, path, depth));
        } else if (node instanceof SequenceNode sequence) {
            List<Setting> items = new ArrayList<>();
            for (Node item : sequence.getValue()) {
                items.add(convert(item, item, path + "[" + items.size() + "]", depth + 1));
            }
            setting.setItems(items);
        } else if (node instanceof ScalarNode scalar && !scalar.getTag().equals(Tag.NULL)) {
            setting.setScalar(scalar.getValue());
        }
        return setting;
    }

    private Map<String, Setting> entries(MappingNode mapping, String path, int depth) {
        Map<String, Setting> entries = new LinkedHashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            if (!(entry.getKeyNode() instanceof ScalarNode name)) {
                throw new InputException(place(entry.getKeyNode().getStartMark()), "a key must be plain text");
            }
            String key = name.getValue().toLowerCase(Locale.ROOT);
            Setting value = convert(entry.getValueNode(), name, Setting.join(path, key), depth + 1);
            if (entries.put(key, value) != null) {
                throw value.error("this key is given twice");
            }
        }
        return entries;
    }
}
