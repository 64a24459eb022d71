package org.footfall.manual;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tables and numbers as the manual writes them. */
final class Markdown {
    record Column<T>(String heading, Function<T, Object> cell) {}

    private Markdown() {}

    static <T> Column<T> column(String heading, Function<T, Object> cell) {
        return new Column<>(heading, cell);
    }

    /** On lines of its own, with an empty one on either side. */
    static <T> String table(Collection<T> rows, List<Column<T>> columns) {
        return "\n\n"
                + line(columns.stream().map(Column::heading))
                + "|---".repeat(columns.size()) + "|\n"
                + rows.stream()
                        .map(row -> line(columns.stream().map(column -> column.cell.apply(row))))
                        .collect(Collectors.joining())
                + "\n";
    }

    private static String line(Stream<?> cells) {
        return cells.map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    static String code(String name) {
        return "`" + name + "`";
    }

    static String number(double value, int decimals) {
        return range(Stream.of(value), decimals);
    }

    static String range(Stream<Double> values, int decimals) {
        return range(values, decimals, RoundingMode.HALF_UP);
    }

    /** Scores are rounded down, so that 0.996 never reads as perfect. */
    static String scores(Stream<Double> values, int decimals) {
        return range(values, decimals, RoundingMode.FLOOR);
    }

    /** The lowest to the highest. It says so if only some of the runs have the figure. */
    private static String range(Stream<Double> values, int decimals, RoundingMode rounding) {
        List<Double> all = values.toList();
        DoubleSummaryStatistics known =
                all.stream().filter(Objects::nonNull).collect(Collectors.summarizingDouble(value -> value));
        if (known.getCount() == 0) {
            return "n/a";
        }
        return Stream.of(known.getMin(), known.getMax())
                        .map(end -> BigDecimal.valueOf(end)
                                .setScale(decimals, rounding)
                                .toPlainString())
                        .distinct()
                        .collect(Collectors.joining(" to "))
                + (known.getCount() == all.size() ? "" : " (" + known.getCount() + " of " + all.size() + " runs)");
    }
}
