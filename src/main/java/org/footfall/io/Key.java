package org.footfall.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The declaration of one key of a YAML or JSON file. A {@link Section} makes it, and {@link Setting#read} reads by it.
 *
 * @param fallback the default, as a plain value that a file could hold
 * @param meaning full sentences, in Markdown
 */
public record Key<T>(
        String name,
        ValueType<T> type,
        boolean needed,
        @Nullable Object fallback,
        String meaning) {
    /** The same key where it has another default. Its meaning is to say so. */
    public Key<T> withDefault(Object other) {
        return new Key<>(name, type, needed, other, meaning);
    }

    /** The same key for a higher layer, which knows more about its content. */
    public <U> Key<U> withType(ValueType<U> other) {
        return new Key<>(name, other, needed, fallback, meaning);
    }

    Map<String, Object> schema() {
        String description = meaning + " Value: " + type.words() + ".";
        Map<String, Object> schema = Json.map(
                "description", description.replaceAll("\\[([^\\[\\]]+)]\\([^)]+\\)", "$1"), "default", fallback);
        schema.putAll(type.schema());
        if (!needed) {
            // A key without a value counts as not given.
            schema.computeIfPresent("type", (any, types) -> and(types, "null"));
            schema.computeIfPresent("anyOf", (any, forms) -> and(forms, Map.of("type", "null")));
        }
        return schema;
    }

    private static List<Object> and(Object oneOrMore, Object last) {
        List<Object> all = new ArrayList<>(oneOrMore instanceof List<?> list ? list : List.of(oneOrMore));
        all.add(last);
        return all;
    }
}
