package org.footfall.io;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** JSON with snake_case keys, in which an absent value is left out. */
public final class Json {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .changeDefaultPropertyInclusion(rule -> rule.withValueInclusion(JsonInclude.Include.NON_NULL))
            .defaultPrettyPrinter(new DefaultPrettyPrinter(
                            Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n")))
            .build();

    private Json() {}

    public static String pretty(Object value) {
        return MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n";
    }

    /** As plain maps, lists, numbers and strings. */
    public static Object plain(Object value) {
        return MAPPER.convertValue(value, Object.class);
    }

    public static String line(@Nullable Object value) {
        return MAPPER.writeValueAsString(value) + "\n";
    }

    public static byte[] compact(Object value) {
        return MAPPER.writeValueAsBytes(value);
    }

    /** The same into a stream, which it closes. */
    public static void compact(Object value, OutputStream out) {
        MAPPER.writeValue(out, value);
    }

    public static <T> T read(Path file, Class<T> type) {
        try {
            return MAPPER.readValue(Files.readAllBytes(file), type);
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        } catch (JacksonException e) {
            throw new InputException(file, "not a file that footfall wrote: " + e.getOriginalMessage());
        }
    }

    /** A record that has every one of its keys. */
    public static <T> T parse(String source, byte[] bytes, Class<T> type) {
        try {
            return MAPPER.readerFor(type)
                    .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .readValue(bytes);
        } catch (JacksonException e) {
            throw new InputException(source, e.getOriginalMessage());
        }
    }

    /** Keys and values in turn, as a map that keeps their order. A key whose value is null is left out. */
    public static Map<String, Object> map(@Nullable Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int k = 0; k < keysAndValues.length; k += 2) {
            Object value = keysAndValues[k + 1];
            if (value != null) {
                map.put(String.valueOf(keysAndValues[k]), value);
            }
        }
        return map;
    }

    /** The keys that a record is written with, and their types. */
    public static Map<String, Class<?>> fields(Class<?> type) {
        Map<String, Class<?>> fields = new LinkedHashMap<>();
        Stream.ofNullable(type.getRecordComponents())
                .flatMap(Arrays::stream)
                .forEach(field -> fields.put(
                        field.getName().replaceAll("(?=[A-Z])", "_").toLowerCase(Locale.ROOT), field.getType()));
        return fields;
    }

    /** The path of the first value in which a file differs from what would be written. */
    public static Optional<String> firstDifference(Path file, Object value) {
        return firstDifference("", read(file, JsonNode.class), MAPPER.readTree(compact(value)));
    }

    private static Optional<String> firstDifference(String path, JsonNode one, JsonNode other) {
        if (one.equals(other)) {
            return Optional.empty();
        }
        Stream<Optional<String>> below = one.isObject() && other.isObject()
                ? Stream.concat(one.propertyNames().stream(), other.propertyNames().stream())
                        .map(key -> firstDifference(Place.join(path, key), one.path(key), other.path(key)))
                : IntStream.range(0, one.isArray() && one.size() == other.size() ? one.size() : 0)
                        .mapToObj(
                                k -> firstDifference(Place.join(path, String.valueOf(k)), one.path(k), other.path(k)));
        return below.flatMap(Optional::stream).findFirst().or(() -> Optional.of(path));
    }

    /** The same for a file with a format number, which must not be newer than this version knows. */
    public static <T> T readStored(Path file, Class<T> type, int newestFormat) {
        InputException.checkFormat(
                file, read(file, JsonNode.class).path("format").asInt(1), newestFormat);
        return read(file, type);
    }

    /** Whether a file is JSON with a key at its top. */
    public static boolean hasKey(Path file, String key) {
        try {
            return MAPPER.readTree(file).has(key);
        } catch (JacksonException notJson) {
            return false;
        }
    }
}
