package org.footfall.study.batch;

import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.footfall.io.Bounds;
import org.footfall.io.Setting;

/** The {@code seeds} of an experiment: how many, counted from 1, or a list of them. */
public final class Seeds {
    private static final Bounds SEED = new Bounds(0, Integer.MAX_VALUE);
    public static final Bounds COUNT = new Bounds(1, 100_000);

    private Seeds() {}

    public static List<Long> read(Setting seeds, int usualCount) {
        if (!seeds.isList()) {
            return first(seeds.integer(COUNT, usualCount));
        }
        List<Long> list =
                seeds.list().stream().map(seed -> (long) seed.integer(SEED)).toList();
        if (list.isEmpty() || Set.copyOf(list).size() < list.size()) {
            throw seeds.error("expected a number of seeds, or a list of different ones");
        }
        return list;
    }

    public static List<Long> first(int count) {
        return LongStream.rangeClosed(1, count).boxed().toList();
    }
}
