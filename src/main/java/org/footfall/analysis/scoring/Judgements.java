package org.footfall.analysis.scoring;

import java.util.Map;
import org.footfall.track.InterestRows;
import org.footfall.track.Relation;
import org.jspecify.annotations.Nullable;

/**
 * What one side says about some tracks, as far as it says anything.
 *
 * @param pairs the coherent ones, by {@link Pair#key}
 */
public record Judgements(
        @Nullable Map<Long, Relation> pairs, @Nullable InterestRows interest) {}
