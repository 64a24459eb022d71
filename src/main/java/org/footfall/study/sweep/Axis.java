package org.footfall.study.sweep;

import static org.footfall.io.Values.choice;
import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.number;
import static org.footfall.io.Values.whole;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.footfall.io.Change;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.ValueType;
import org.footfall.io.Values;
import org.footfall.study.batch.Range;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a sweep varies.
 *
 * @param levels those of a grid; in a hypercube, the bins that a range's draws are sorted into
 * @param range null unless any value between two ends may be drawn
 */
record Axis(String name, List<Level> levels, @Nullable Range range) {
    private static final Section LEVEL = Section.of("Level", "One step of an axis that changes several keys at once.");
    private static final Key<String> LABEL = LEVEL.needed("label", Values.TEXT, "Its name in the tables and charts.");
    private static final Key<List<Change>> SET =
            LEVEL.optional("set", Change.LIST, "The changes that it makes, in the form of `--set`.");

    private static final ValueType<Double> END = number(-1e9, 1e9);

    static final Section KEYS = Section.of(
            "Axis", "One thing that a sweep varies. It needs exactly one of `values`, `from` with `to`, and `levels`.");
    private static final Key<String> NAME = KEYS.optional(
            "name",
            Values.TEXT,
            "Its name in the tables and charts. It is needed with `levels`. Otherwise the default is the `key`, "
                    + "followed by the `mode` unless that is `set`.");
    private static final Key<String> KEY = KEYS.optional(
            "key",
            Values.TEXT,
            "The path of the key to vary, as in `--set`. It is needed with `values` or `from`. It may be a key "
                    + "of the scenario or of its rig, `scenario`, `model`, or a key below `model.`.");
    private static final Key<Mode> MODE = KEYS.optional(
            "mode",
            choice(Mode.class),
            "set",
            "Whether each value replaces the stated one (`set`), multiplies it (`times`) or is added to it "
                    + "(`plus`).");
    private static final Key<List<Setting>> VALUES =
            KEYS.optional("values", listOf(Values.ANY), "The values to try, which must all differ.");
    private static final Key<Double> FROM =
            KEYS.optional("from", END, "The first value of a range, in the unit of the varied key.");
    private static final Key<Double> TO =
            KEYS.optional("to", END, "The last value of the range. It is needed with `from`.");
    private static final Key<Integer> STEPS = KEYS.optional(
            "steps",
            whole(2, 1000),
            5,
            "How many values of the range a grid tries, both ends included. In a Latin hypercube it is the "
                    + "number of bins that the results are sorted into.");
    private static final Key<Boolean> LOG = KEYS.optional(
            "log",
            Values.FLAG,
            false,
            "Whether the range is spaced evenly in its logarithm. Both ends must then be above 0.");
    private static final Key<List<Setting>> LEVELS =
            KEYS.optional("levels", listOf(LEVEL), "Named sets of changes, in place of a `key`.");

    record Level(String label, List<Change> changes) {}

    private enum Mode {
        SET,
        TIMES,
        PLUS
    }

    /** {@code trial} throws if some changes are wrong. */
    static Axis read(Setting entry, boolean drawn, Consumer<List<Change>> trial) {
        KEYS.read(entry);
        if (Stream.of(VALUES, FROM, LEVELS).filter(entry::has).count() != 1) {
            throw entry.error("expected exactly one of 'values', 'from' with 'to', and 'levels'");
        }
        if (entry.has(LEVELS)) {
            return checked(
                    entry,
                    new Axis(
                            entry.read(NAME),
                            entry.get(LEVELS).list().stream()
                                    .map(level -> new Level(LEVEL.read(level).read(LABEL), level.read(SET)))
                                    .toList(),
                            null));
        }
        Mode mode = entry.read(MODE);
        String key = entry.read(KEY);
        Change blank = entry.change(key
                + switch (mode) {
                    case SET -> "=";
                    case TIMES -> "*=";
                    case PLUS -> "+=";
                });
        String name = entry.read(NAME, mode == Mode.SET ? key : key + " " + Text.label(mode));
        if (entry.has(VALUES)) {
            return checked(
                    entry,
                    new Axis(
                            name,
                            entry.read(VALUES).stream()
                                    .map(value -> level(blank, value.source()))
                                    .toList(),
                            null));
        }
        double from = entry.read(FROM);
        double to = entry.read(TO);
        boolean log = entry.read(LOG);
        if (log && from * to <= 0) {
            throw entry.get(LOG).error("both ends must be above 0");
        }
        Range range = Range.tried(from, to, log, value -> trial.accept(List.of(blank.withValue(value))));
        int steps = entry.read(STEPS);
        List<Level> levels = IntStream.range(0, steps)
                .mapToObj(k -> level(blank, range.at(drawn ? (k + 0.5) / steps : k / (steps - 1.0))))
                .toList();
        return new Axis(name, drawn ? levels : levels.stream().distinct().toList(), range);
    }

    private static Level level(Change blank, String value) {
        return new Level(value, List.of(blank.withValue(value)));
    }

    private static Axis checked(Setting entry, Axis axis) {
        if (axis.levels.isEmpty() || Set.copyOf(axis.labels()).size() < axis.levels.size()) {
            throw entry.error("expected one or more values, all different");
        }
        return axis;
    }

    List<String> labels() {
        return levels.stream().map(Level::label).toList();
    }

    /** Whether its levels are numbers, so that a score can be said to fall along it. */
    boolean isOrdered() {
        return labels().stream().allMatch(NumberUtils::isCreatable);
    }

    boolean setsDuration() {
        return levels.stream()
                .flatMap(level -> level.changes.stream())
                .anyMatch(change -> change.key().matches("(?i)duration *[*+]?"));
    }

    /** The level or bin that a share of the way along falls into. */
    int bin(double share) {
        return (int) (share * levels.size());
    }

    Level draw(double share) {
        Level nearest = levels.get(bin(share));
        return range == null ? nearest : level(nearest.changes.get(0), range.at(share));
    }
}
