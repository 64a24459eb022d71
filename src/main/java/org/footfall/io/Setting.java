package org.footfall.io;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One value of a YAML or JSON file, which knows where it was written. Reading a setting records the value that was
 * used, default or not, so that {@link #resolved} gives a file that needs no defaults.
 */
public final class Setting {
    public static final String NOT_WHOLE = "expected a whole number";
    private static final int LONGEST_PATH = 160;
    static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d+)([eE][-+]?\\d+)?");

    /** Where a value was written, and the folder that paths in it are relative to. */
    record Origin(String place, Path folder) {}

    final Expectation expected = new Expectation();
    private Origin origin;
    private final String path;
    private boolean given;
    private @Nullable String scalar;
    private @Nullable Map<String, Setting> entries;
    private @Nullable List<Setting> items;
    private @Nullable Object used;

    Setting(Origin origin, String path) {
        this.origin = origin;
        this.path = path;
    }

    void setScalar(String text) {
        scalar = text;
        given = true;
    }

    void setEntries(Map<String, Setting> children) {
        entries = children;
        given = true;
    }

    void setItems(List<Setting> children) {
        items = children;
        given = true;
    }

    /** Stands in for a value that was not given. */
    public void defaultTo(String text) {
        setScalar(text);
    }

    /** Stands in for a list that was not given, with items that are empty so far. */
    public void defaultToItems(int count) {
        setItems(IntStream.range(0, count)
                .mapToObj(i -> new Setting(origin, path + "[" + i + "]"))
                .toList());
    }

    /** Takes on another setting's content: a file that this one names, or a value from the command line. */
    public void replaceWith(Setting other) {
        origin = other.origin;
        given = other.given;
        scalar = other.scalar;
        entries = other.entries;
        items = other.items;
        used = null;
    }

    static String join(String path, String key) {
        return path.isEmpty() ? key : StringUtils.abbreviateMiddle(path + "." + key, "...", LONGEST_PATH);
    }

    String path() {
        return path;
    }

    /** Its entries by key, or its items under "", without a reader's asking. */
    Map<String, List<Setting>> parts() {
        Map<String, List<Setting>> parts = new LinkedHashMap<>();
        Optional.ofNullable(entries).ifPresent(all -> all.forEach((key, child) -> parts.put(key, List.of(child))));
        Optional.ofNullable(items).ifPresent(all -> parts.put("", all));
        return parts;
    }

    public boolean isGiven() {
        return given || (entries != null && entries.values().stream().anyMatch(Setting::isGiven));
    }

    public boolean isText() {
        expected.anyForm = true;
        return scalar != null;
    }

    public boolean isList() {
        expected.anyForm = true;
        return items != null;
    }

    /** This {@code key.path=value}, or one that stands for it, with paths that are relative to this setting's file. */
    public Change change(String assignment) {
        return new Change(assignment, place(), origin.folder().toString());
    }

    private String place() {
        return path.isEmpty() ? origin.place() : origin.place() + ": " + path;
    }

    public InputException error(String cause) {
        return new InputException(place(), cause);
    }

    /** The value under a key, which need not be given. */
    public Setting get(String key) {
        return children().computeIfAbsent(key, absent -> new Setting(origin, join(path, key)));
    }

    public Setting allowKeys(String... known) {
        return allowKeys(List.of(known));
    }

    public Setting allowKeys(List<String> known) {
        expected.type = "object";
        expected.keys = known;
        children().forEach((key, child) -> {
            if (!known.contains(key)) {
                // Between braces, a decimal comma ends the value, and the decimals are taken for a key.
                throw child.error(
                        StringUtils.isNumeric(key)
                                ? "unknown key " + Text.quoted(key) + "; decimals take a point, as in 0.5"
                                : Text.unknown("key", key, known));
            }
        });
        return this;
    }

    public List<String> keys() {
        return List.copyOf(children().keySet());
    }

    private Map<String, Setting> children() {
        if (scalar != null || items != null) {
            throw error("expected keys with values, such as 'key: value', but found " + found());
        }
        if (entries == null) {
            entries = new LinkedHashMap<>();
        }
        return entries;
    }

    /** The items of a list; none when it is not given. */
    public List<Setting> list() {
        expected.type = "array";
        if (items == null && isGiven()) {
            throw error("expected a list, but found " + found());
        }
        return items == null ? List.of() : items;
    }

    /** The items of a list, or the one value that stands in its place. */
    public List<Setting> oneOrMore() {
        return isText() ? List.of(this) : list();
    }

    public String text() {
        if (scalar == null) {
            throw error(isGiven() ? "expected one value, but found " + found() : "this key is needed");
        }
        return scalar;
    }

    public String text(String fallback) {
        return isGiven() ? text() : use(fallback);
    }

    /** The file that this setting names, relative to the file that it stands in. */
    public Path file() {
        try {
            return origin.folder().resolve(text()).normalize();
        } catch (InvalidPathException e) {
            throw error("not a file name: " + e.getReason());
        }
    }

    /** The folder that this setting names, or else that of the file which it would stand in. */
    public Path folder() {
        Path folder = isGiven() ? file() : origin.folder();
        use(folder.toAbsolutePath().toString());
        return folder;
    }

    static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    public double number(Bounds bounds) {
        expected.type = "number";
        expected.bounds = bounds;
        if (!isNumber(text())) {
            throw error("expected a number such as 1.5, but found " + found());
        }
        double value = Double.parseDouble(text());
        if (!bounds.holds(value)) {
            throw error(bounds.complaint(text()));
        }
        return use(value);
    }

    public double number(Bounds bounds, double fallback) {
        expected.type = "number";
        expected.bounds = bounds;
        expected.fallback = fallback;
        return isGiven() ? number(bounds) : use(fallback);
    }

    public int integer(Bounds bounds) {
        double value = number(bounds);
        if (value != Math.rint(value)) {
            throw error(NOT_WHOLE + ", but found " + found());
        }
        return use((int) value);
    }

    public int integer(Bounds bounds, int fallback) {
        expected.type = "number";
        expected.bounds = bounds;
        expected.fallback = fallback;
        return isGiven() ? integer(bounds) : use(fallback);
    }

    public boolean flag(boolean fallback) {
        expected.fallback = fallback;
        return switch (text(String.valueOf(fallback)).toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> use(true);
            case "false", "no" -> use(false);
            default -> throw error("expected true or false, but found " + found());
        };
    }

    /** The thing that this setting names. */
    public <T> T oneOf(String what, Map<String, T> known) {
        T named = known.get(text());
        if (named == null) {
            throw error(Text.unknown(what, text(), known.keySet()));
        }
        return named;
    }

    public <E extends Enum<E>> E choice(Class<E> type) {
        expected.choices = Text.labels(type);
        return Text.constant(type, text()).orElseThrow(() -> error(Text.unknown("value", text(), Text.labels(type))));
    }

    public <E extends Enum<E>> E choice(E fallback) {
        expected.choices = Text.labels(fallback.getDeclaringClass());
        expected.fallback = use(Text.label(fallback));
        return isGiven() ? recorded(choice(fallback.getDeclaringClass())) : fallback;
    }

    private <E extends Enum<E>> E recorded(E constant) {
        use(Text.label(constant));
        return constant;
    }

    /** Refuses a file whose {@code format} is newer than this version reads. */
    public void checkFormat(int newest) {
        int format = get("format").integer(new Bounds(1, Integer.MAX_VALUE), newest);
        if (format > newest) {
            throw get("format").error(tooNew(format, newest));
        }
    }

    public static String tooNew(int format, int newest) {
        return "format " + format + " needs a newer footfall; this one reads format " + newest;
    }

    /** Records the value that stands in for this setting in {@link #resolved}. */
    public <T> T use(T value) {
        used = value;
        return value;
    }

    /** The tree as plain maps, lists, numbers and strings, with the defaults that were used. */
    public @Nullable Object resolved() {
        if (used != null) {
            return used;
        }
        if (items != null) {
            return items.stream().map(Setting::resolved).toList();
        }
        if (entries == null) {
            return scalar;
        }
        Map<String, Object> map = new LinkedHashMap<>();
        entries.forEach((key, child) -> {
            Object value = child.resolved();
            if (value != null) {
                map.put(key, value);
            }
        });
        return map.isEmpty() ? null : map;
    }

    /**
     * The tree as it was written, in new maps and lists that may be edited. Every value is text, so an id "01" stays
     * "01". Take it before anything is read, since reading fills in defaults and named files.
     */
    public @Nullable Object plain() {
        if (items != null) {
            return new ArrayList<>(items.stream().map(Setting::plain).toList());
        }
        if (entries == null) {
            return scalar;
        }
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        entries.forEach((key, child) -> {
            if (child.isGiven()) {
                map.put(key, child.plain());
            }
        });
        return map;
    }

    /** As the value of a {@link Change}: its text if it is one value, and else JSON. */
    public String source() {
        return scalar != null ? scalar : Json.line(resolved()).strip();
    }

    private String found() {
        if (scalar != null) {
            return Text.quoted(scalar);
        }
        return items != null ? "a list" : "keys with values";
    }
}
