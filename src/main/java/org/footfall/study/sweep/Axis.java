package org.footfall.study.sweep;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.footfall.io.Bounds;
import org.footfall.io.Change;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.study.batch.Range;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a sweep varies.
 *
 * @param levels those of a grid; in a hypercube, the bins that a range's draws are sorted into
 * @param range null unless any value between two ends may be drawn
 */
record Axis(String name, List<Level> levels, @Nullable Range range) {
    private static final Bounds ANY = new Bounds(-1e9, 1e9);
    private static final int USUAL_STEPS = 5;

    record Level(String label, List<Change> changes) {}

    private enum Mode {
        SET,
        TIMES,
        PLUS
    }

    /** {@code trial} throws if some changes are wrong. */
    static Axis read(Setting entry, boolean drawn, Consumer<List<Change>> trial) {
        entry.allowKeys("name", "key", "mode", "values", "from", "to", "steps", "log", "levels");
        if (Stream.of("values", "from", "levels")
                        .filter(key -> entry.get(key).isGiven())
                        .count()
                != 1) {
            throw entry.error("expected exactly one of 'values', 'from' with 'to', and 'levels'");
        }
        if (entry.get("levels").isGiven()) {
            return checked(
                    entry,
                    new Axis(
                            entry.get("name").text(),
                            entry.get("levels").list().stream()
                                    .map(level -> new Level(
                                            level.allowKeys("label", "set")
                                                    .get("label")
                                                    .text(),
                                            Change.read(level.get("set"))))
                                    .toList(),
                            null));
        }
        Mode mode = entry.get("mode").choice(Mode.SET);
        String key = entry.get("key").text();
        Change blank = entry.change(key
                + switch (mode) {
                    case SET -> "=";
                    case TIMES -> "*=";
                    case PLUS -> "+=";
                });
        String name = entry.get("name").text(mode == Mode.SET ? key : key + " " + Text.label(mode));
        if (entry.get("values").isGiven()) {
            return checked(
                    entry,
                    new Axis(
                            name,
                            entry.get("values").list().stream()
                                    .map(value -> level(blank, value.source()))
                                    .toList(),
                            null));
        }
        double from = entry.get("from").number(ANY);
        double to = entry.get("to").number(ANY);
        boolean log = entry.get("log").flag(false);
        if (log && from * to <= 0) {
            throw entry.get("log").error("both ends must be above 0");
        }
        Range range = Range.tried(from, to, log, value -> trial.accept(List.of(blank.withValue(value))));
        int steps = entry.get("steps").integer(new Bounds(2, 1000), USUAL_STEPS);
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
