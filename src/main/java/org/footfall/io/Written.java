package org.footfall.io;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a {@link Setting} holds: one value as text, keys with values, a list, or nothing. */
record Written(
        @Nullable String scalar,
        @Nullable Map<String, Setting> entries,
        @Nullable List<Setting> items,
        boolean given) {
    static final Written NOTHING = new Written(null, null, null, false);

    static Written of(String scalar) {
        return new Written(scalar, null, null, true);
    }

    static Written of(Map<String, Setting> entries) {
        return new Written(null, entries, null, true);
    }

    static Written of(List<Setting> items) {
        return new Written(null, null, items, true);
    }

    /** Stands in for keys that were not given, so that readers can ask for them. */
    static Written noKeys() {
        return new Written(null, new LinkedHashMap<>(), null, false);
    }

    /** Whether it was given, or a change has given one of its keys. */
    boolean isGiven() {
        return given || (entries != null && entries.values().stream().anyMatch(Setting::isGiven));
    }

    /** See {@link Setting#resolved}. */
    @Nullable
    Object resolved() {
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

    /** See {@link Setting#plain}. */
    @Nullable
    Object plain() {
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

    /** For a message. */
    @Override
    public String toString() {
        if (scalar != null) {
            return Text.quoted(scalar);
        }
        return items != null ? "a list" : "keys with values";
    }
}
