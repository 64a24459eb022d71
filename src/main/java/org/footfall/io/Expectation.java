package org.footfall.io;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a reader asked of one {@link Setting}. The files in {@code schemas/} are generated from it. */
final class Expectation {
    /** JSON Schema's name for it. */
    @Nullable
    String type;

    /** Whether the reader looked at the value's form, and so may take several. */
    boolean anyForm;

    @Nullable
    Bounds bounds;

    @Nullable
    Object fallback;

    @Nullable
    List<String> keys;

    @Nullable
    Collection<String> choices;

    Expectation number(Bounds within) {
        type = "number";
        bounds = within;
        return this;
    }
}
