package org.footfall.io;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The keys that may stand side by side in a file. A class declares them in its static fields, each by one call. The
 * readers, the JSON Schemas and the manual's tables all come from those declarations.
 */
public final class Section implements ValueType<Setting> {
    static final Key<Integer> FORMAT = new Key<>(
            "format",
            Values.whole(1, Integer.MAX_VALUE),
            false,
            1,
            "The version of the file's format. A format that is newer than the program is refused.");

    private final String title;
    private final String about;
    private final @Nullable Section base;
    private final List<Key<?>> own = new ArrayList<>();

    private Section(String title, String about, @Nullable Section base) {
        this.title = title;
        this.about = about;
        this.base = base;
    }

    /** The title is its heading in the manual, and {@code about} the text below that. */
    public static Section of(String title, String about) {
        return new Section(title, about, null);
    }

    /** The top of a file, which starts with {@code format}. */
    public static Section ofFile(String title, String about) {
        Section file = of(title, about);
        file.add(FORMAT);
        return file;
    }

    /** A section that has this one's keys, and then its own. */
    public Section extend(String otherTitle, String otherAbout) {
        return new Section(otherTitle, otherAbout, this);
    }

    /** A copy in which a key takes the place of the one with its name. */
    public Section replacing(Key<?> key) {
        Section copy = new Section(title, about, base);
        own.forEach(each -> copy.own.add(each.name().equals(key.name()) ? key : each));
        return copy;
    }

    public <T> Key<T> needed(String name, ValueType<T> type, String meaning) {
        return add(new Key<>(name, type, true, null, meaning));
    }

    /** A key with no fixed default. Its meaning says what holds without it. */
    public <T> Key<T> optional(String name, ValueType<T> type, String meaning) {
        return add(new Key<>(name, type, false, null, meaning));
    }

    public <T> Key<T> optional(String name, ValueType<T> type, Object fallback, String meaning) {
        return add(new Key<>(name, type, false, fallback, meaning));
    }

    /** Takes in a key that another section declared. */
    public <T> Key<T> add(Key<T> key) {
        own.add(key);
        return key;
    }

    public List<Key<?>> keys() {
        return base == null
                ? List.copyOf(own)
                : Stream.concat(base.keys().stream(), own.stream()).toList();
    }

    /** Refuses every key that is not declared here. */
    @Override
    public Setting read(Setting setting) {
        return setting.allowKeys(keys().stream().map(Key::name).toList());
    }

    @Override
    public String words() {
        return "a block of " + link() + " keys";
    }

    /** To its table in the manual. */
    String link() {
        return "[" + title + "](#" + title.toLowerCase(Locale.ROOT).replace(' ', '-') + ")";
    }

    @Override
    public Map<String, Object> schema() {
        Map<String, Object> properties = new LinkedHashMap<>();
        keys().forEach(key -> properties.put(key.name(), key.schema()));
        List<String> needed = keys().stream().filter(Key::needed).map(Key::name).toList();
        return Json.map(
                "type",
                "object",
                "properties",
                properties,
                "required",
                needed.isEmpty() ? null : needed,
                "additionalProperties",
                false);
    }

    @Override
    public List<Section> sections() {
        return List.of(this);
    }

    String title() {
        return title;
    }

    String about() {
        return about;
    }

    @Nullable
    Section base() {
        return base;
    }

    List<Key<?>> ownKeys() {
        return own;
    }

    boolean isFile() {
        return own.contains(FORMAT);
    }
}
