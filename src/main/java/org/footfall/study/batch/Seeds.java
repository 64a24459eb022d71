package org.footfall.study.batch;

import static org.footfall.io.Values.either;
import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.whole;

import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.footfall.io.Bounds;
import org.footfall.io.Setting;
import org.footfall.io.ValueType;

/** The {@code seeds} of an experiment: how many, counted from 1, or a list of them. */
public final class Seeds {

    public static final Bounds COUNT = new Bounds(1, 100_000);

    private static final ValueType<Integer> HOW_MANY = whole(COUNT);
    private static final ValueType<List<Integer>> WHICH = listOf(whole(0, Integer.MAX_VALUE));

    public static final ValueType<List<Long>> TYPE = either(HOW_MANY, WHICH)
            .as("a number of seeds, which then count from 1, or a list of different seeds", Seeds::read);

    private Seeds() {}

    private static List<Long> read(Setting seeds) {
        if (!seeds.isList()) {
            return first(HOW_MANY.read(seeds));
        }
        List<Long> list = WHICH.read(seeds).stream().map(Integer::longValue).toList();
        if (list.isEmpty() || Set.copyOf(list).size() < list.size()) {
            throw seeds.error("expected a number of seeds, or a list of different ones");
        }
        return list;
    }

    public static List<Long> first(int count) {
        return LongStream.rangeClosed(1, count).boxed().toList();
    }
}
