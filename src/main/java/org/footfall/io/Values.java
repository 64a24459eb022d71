package org.footfall.io;

import java.nio.file.Path;
import java.text.NumberFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The basic {@link ValueType}s, and the ways to combine them. */
public final class Values {
    public static final ValueType<String> TEXT =
            new Plain<>("text", Map.of("type", List.of("string", "number", "boolean")), Setting::text);

    public static final ValueType<Boolean> FLAG = new Plain<>(
            "`true` or `false`",
            Map.of("anyOf", List.of(Map.of("type", "boolean"), Map.of("enum", List.of("yes", "no")))),
            Setting::flag);

    public static final ValueType<Path> FILE = TEXT.as("a file", Setting::file);
    public static final ValueType<Path> FOLDER = TEXT.as("a folder", Setting::folder);
    public static final ValueType<Setting> ANY = new Plain<>("anything", Map.of(), Function.identity());
    public static final ValueType<Double> SHARE = number(Bounds.SHARE, "");

    private Values() {}

    public static ValueType<Double> number(double least, double most) {
        return number(least, most, "");
    }

    public static ValueType<Double> number(double least, double most, String unit) {
        return number(new Bounds(least, most), unit);
    }

    public static ValueType<Double> number(Bounds bounds, String unit) {
        return new Numeric<>(false, bounds, unit, Setting::number);
    }

    public static ValueType<Integer> whole(int least, int most) {
        return whole(new Bounds(least, most));
    }

    public static ValueType<Integer> whole(Bounds bounds) {
        return new Numeric<>(true, bounds, "", Setting::integer);
    }

    public static <E extends Enum<E>> ValueType<E> choice(Class<E> type) {
        return new Choice<>(type, Map.of());
    }

    public static <E extends Enum<E>> ValueType<E> choice(Class<E> type, Function<E, String> meaning) {
        Map<String, String> meanings = new LinkedHashMap<>();
        for (E constant : type.getEnumConstants()) {
            meanings.put(Text.label(constant), meaning.apply(constant));
        }
        return new Choice<>(type, meanings);
    }

    /** A list that is not given is empty. */
    public static <T> ValueType<List<T>> listOf(ValueType<T> item) {
        return new ListOf<>(item, null);
    }

    /** The form of a point and the like. Its reader, given by {@link ValueType#as}, checks the length. */
    public static <T> ValueType<List<T>> pairOf(ValueType<T> item) {
        return new ListOf<>(item, 2);
    }

    public static <T> ValueType<List<T>> oneOrMore(ValueType<T> item) {
        return either(item, listOf(item))
                .as(
                        item.words() + ", or a list of such",
                        setting -> setting.oneOrMore().stream().map(item::read).toList());
    }

    /** Keys that the user names. */
    public static <T> ValueType<Map<String, T>> mapOf(String keys, ValueType<T> value) {
        return new MapOf<>(keys, value);
    }

    /** Gives the setting as it is, for the reader to tell which form it has. */
    public static ValueType<Setting> either(ValueType<?>... forms) {
        return new Either(List.of(forms));
    }

    private record Plain<T>(String words, Map<String, Object> schema, Function<Setting, T> reader)
            implements ValueType<T> {
        @Override
        public T read(Setting setting) {
            return reader.apply(setting);
        }
    }

    record Derived<T>(ValueType<?> form, String words, Function<Setting, T> reader) implements ValueType<T> {
        @Override
        public T read(Setting setting) {
            return reader.apply(setting);
        }

        @Override
        public Map<String, Object> schema() {
            return form.schema();
        }

        @Override
        public List<Section> sections() {
            return form.sections();
        }
    }

    private record Numeric<T>(boolean whole, Bounds bounds, String unit, BiFunction<Setting, Bounds, T> reader)
            implements ValueType<T> {
        /** A bound as far out as this only guards the arithmetic, and would be noise in the manual. */
        private static final double UNLIMITED = 1e9;

        @Override
        public T read(Setting setting) {
            return reader.apply(setting, bounds);
        }

        @Override
        public String words() {
            String noun = whole ? "a whole number" : "a number";
            if (bounds.most() >= UNLIMITED) {
                return bounds.least() <= -UNLIMITED ? noun : noun + " of at least " + grouped(bounds.least());
            }
            String range = grouped(bounds.least()) + " to " + grouped(bounds.most());
            return unit.isEmpty() ? noun + " from " + range : range + " " + unit;
        }

        private static String grouped(double value) {
            return NumberFormat.getInstance(Locale.ROOT).format(value);
        }

        @Override
        public Map<String, Object> schema() {
            return Json.map("type", whole ? "integer" : "number", "minimum", bounds.least(), "maximum", bounds.most());
        }
    }

    private record Choice<E extends Enum<E>>(Class<E> type, Map<String, String> choices) implements ValueType<E> {
        @Override
        public E read(Setting setting) {
            return setting.choice(type);
        }

        @Override
        public String words() {
            return choices.isEmpty() ? "`" + String.join("` or `", Text.labels(type)) + "`" : "one of the listed names";
        }

        @Override
        public Map<String, Object> schema() {
            return Json.map(
                    "anyOf",
                    Text.labels(type).stream()
                            .map(label -> Json.map(
                                    "enum",
                                            Stream.of(label, label.replace('_', '-'))
                                                    .distinct()
                                                    .toList(),
                                    "description", choices.get(label)))
                            .toList());
        }
    }

    private record ListOf<T>(ValueType<T> item, @Nullable Integer length) implements ValueType<List<T>> {
        @Override
        public List<T> read(Setting setting) {
            return setting.list().stream().map(item::read).toList();
        }

        @Override
        public String words() {
            return "a list in which each item is " + item.words();
        }

        @Override
        public Map<String, Object> schema() {
            return Json.map("type", "array", "items", item.schema(), "minItems", length, "maxItems", length);
        }

        @Override
        public List<Section> sections() {
            return item.sections();
        }
    }

    private record MapOf<T>(String keys, ValueType<T> value) implements ValueType<Map<String, T>> {
        @Override
        public Map<String, T> read(Setting setting) {
            Map<String, T> values = new LinkedHashMap<>();
            setting.keys().forEach(key -> values.put(key, value.read(setting.get(key))));
            return values;
        }

        @Override
        public String words() {
            return keys + " as keys, each with " + value.words();
        }

        @Override
        public Map<String, Object> schema() {
            return Json.map("type", "object", "additionalProperties", value.schema());
        }
    }

    private record Either(List<ValueType<?>> forms) implements ValueType<Setting> {
        @Override
        public Setting read(Setting setting) {
            return setting;
        }

        @Override
        public String words() {
            return forms.stream().map(ValueType::words).collect(Collectors.joining(", or "));
        }

        @Override
        public Map<String, Object> schema() {
            return Json.map("anyOf", forms.stream().map(ValueType::schema).toList());
        }

        @Override
        public List<Section> sections() {
            return forms.stream().flatMap(form -> form.sections().stream()).toList();
        }
    }
}
