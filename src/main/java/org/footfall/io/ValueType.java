package org.footfall.io;

import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What a {@link Key} may hold: how to read it, and how to describe it. {@link Values} has the basic ones. */
public interface ValueType<T> {
    T read(Setting setting);

    /** For the manual, in Markdown, with the range and the unit. */
    String words();

    /** As JSON Schema. */
    Map<String, Object> schema();

    /** The sections that a value may directly hold. */
    default List<Section> sections() {
        return List.of();
    }

    /** The names to choose from and their meanings, where those are too long for {@link #words}. */
    default Map<String, String> choices() {
        return Map.of();
    }

    /** A type that is written in the same form, and has its own words and its own reader. */
    default <U> ValueType<U> as(String words, Function<Setting, U> reader) {
        return new Values.Derived<>(this, words, reader);
    }
}
