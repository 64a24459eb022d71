package org.footfall.io;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One value of a YAML or JSON file, which knows where it was written. Reading a setting records the value that was
 * used, default or not, so that {@link #resolved} gives a file that needs no defaults.
 */
public final class Setting {
    public static final String NOT_WHOLE = "expected a whole number";

    private Place place;
    private Written written;
    private @Nullable Object used;

    Setting(Place place, Written written) {
        this.place = place;
        this.written = written;
    }

    /** Stands in for a value that was not given. */
    public void defaultTo(String text) {
        written = Written.of(text);
    }

    /** Stands in for a list that was not given, with items that are empty so far. */
    public void defaultToItems(int count) {
        written = Written.of(IntStream.range(0, count)
                .mapToObj(i -> new Setting(place.item(i), Written.NOTHING))
                .toList());
    }

    /** Takes on another setting's content: a file that this one names, or a value from the command line. */
    public void replaceWith(Setting other) {
        place = other.place.withPath(path());
        written = other.written;
        used = null;
    }

    String path() {
        return place.path();
    }

    Written written() {
        return written;
    }

    public boolean isGiven() {
        return written.isGiven();
    }

    public boolean isText() {
        return written.scalar() != null;
    }

    public boolean isList() {
        return written.items() != null;
    }

    /** This {@code key.path=value}, or one that stands for it, with paths that are relative to this setting's file. */
    public Change change(String assignment) {
        return new Change(assignment, place.toString(), place.folder().toString());
    }

    public InputException error(String cause) {
        return new InputException(place, cause);
    }

    private InputException unexpected(String wanted) {
        return error("expected " + wanted + ", but found " + written);
    }

    /** The value under a key, which need not be given. */
    public Setting get(String key) {
        return children().computeIfAbsent(key, absent -> new Setting(place.key(key), Written.NOTHING));
    }

    public Setting get(Key<?> key) {
        return get(key.name());
    }

    public boolean has(Key<?> key) {
        return get(key).isGiven();
    }

    /** The value of a key, or else its declared default. */
    public <T> T read(Key<T> key) {
        Setting child = get(key);
        Object fallback = key.fallback();
        if (fallback == null || child.isGiven()) {
            return key.type().read(child);
        }
        Setting standIn = standIn(child.place, fallback);
        T value = key.type().read(standIn);
        child.used = standIn.resolved();
        return value;
    }

    /** For a key whose default depends on other things. */
    public <T> T read(Key<T> key, T fallback) {
        return has(key) ? read(key) : get(key).use(fallback);
    }

    /** The value of a key, if it is given. */
    public <T> @Nullable T find(Key<T> key) {
        return has(key) ? read(key) : null;
    }

    private static Setting standIn(Place place, Object plain) {
        if (plain instanceof Map<?, ?> map) {
            Map<String, Setting> entries = new LinkedHashMap<>();
            map.forEach((key, value) -> entries.put(key.toString(), standIn(place, value)));
            return new Setting(place, Written.of(entries));
        }
        return new Setting(
                place,
                plain instanceof List<?> list
                        ? Written.of(
                                list.stream().map(item -> standIn(place, item)).toList())
                        : Written.of(plain.toString()));
    }

    public Setting allowKeys(String... known) {
        return allowKeys(List.of(known));
    }

    public Setting allowKeys(List<String> known) {
        children().forEach((key, child) -> {
            if (!known.contains(key)) {
                throw child.error(unknownKey(key, known));
            }
        });
        return this;
    }

    private static String unknownKey(String key, List<String> known) {
        if (key.contains(":")) {
            return "unknown key " + Text.quoted(key) + "; a colon needs a space after it";
        }
        // Between braces, a comma ends the value, and what follows it is taken for a key.
        return key.matches("-?[\\d.]+\\)?")
                ? "unknown key " + Text.quoted(key)
                        + "; decimals take a point, as in 0.5, and a place takes square brackets, as in [2, 3]"
                : Text.unknown("key", key, known);
    }

    public List<String> keys() {
        return List.copyOf(children().keySet());
    }

    private Map<String, Setting> children() {
        if (written.scalar() != null || written.items() != null) {
            throw unexpected("keys with values, such as 'key: value'");
        }
        written = written.entries() == null ? Written.noKeys() : written;
        return Objects.requireNonNull(written.entries());
    }

    /** The items of a list; none when it is not given. */
    public List<Setting> list() {
        if (written.items() == null && isGiven()) {
            throw unexpected("a list, in [ ] or with '- ' before each item");
        }
        return Objects.requireNonNullElse(written.items(), List.of());
    }

    /** The items of a list, or the one value that stands in its place. */
    public List<Setting> oneOrMore() {
        return isText() ? List.of(this) : list();
    }

    public String text() {
        String scalar = written.scalar();
        if (scalar == null) {
            throw isGiven() ? unexpected("one value") : error("this key is needed");
        }
        return scalar;
    }

    /** The file that this setting names, relative to the file that it stands in. */
    public Path file() {
        try {
            return place.folder().resolve(text()).normalize();
        } catch (InvalidPathException e) {
            throw error("not a file name: " + e.getReason());
        }
    }

    /** The folder that this setting names, or else that of the file which it would stand in. */
    public Path folder() {
        Path folder = isGiven() ? file() : place.folder();
        use(folder.toAbsolutePath().toString());
        return folder;
    }

    public double number(Bounds bounds) {
        if (!Text.isNumber(text())) {
            throw unexpected("a number such as " + (bounds.most() <= 1 ? "0.5" : "1.5"));
        }
        double value = Double.parseDouble(text());
        if (!bounds.holds(value)) {
            throw error(bounds.complaint(text()));
        }
        return use(value);
    }

    int integer(Bounds bounds) {
        double value = number(bounds);
        if (value != Math.rint(value)) {
            throw error(NOT_WHOLE + ", but found " + written);
        }
        return use((int) value);
    }

    boolean flag() {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> use(true);
            case "false", "no" -> use(false);
            default -> throw unexpected("true or false");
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

    <E extends Enum<E>> E choice(Class<E> type) {
        return Text.constant(type, text()).orElseThrow(() -> error(Text.unknown("value", text(), Text.labels(type))));
    }

    /** Refuses a file whose {@code format} is newer than this version reads. */
    public void checkFormat(int newest) {
        InputException.checkFormat(get(Section.FORMAT).place, read(Section.FORMAT, newest), newest);
    }

    /** Records the value that stands in for this setting in {@link #resolved}. */
    public <T> T use(T value) {
        used = value;
        return value;
    }

    /** The tree as plain maps, lists, numbers and strings, with the defaults that were used. */
    public @Nullable Object resolved() {
        return used != null ? used : written.resolved();
    }

    /**
     * The tree as it was written, in new maps and lists that may be edited. Every value is text, so an id "01" stays
     * "01". Take it before anything is read, since reading fills in defaults and named files.
     */
    public @Nullable Object plain() {
        return written.plain();
    }

    /** As the value of a {@link Change}: its text if it is one value, and else JSON. */
    public String source() {
        return written.scalar() != null ? text() : Json.line(resolved()).strip();
    }
}
