package org.footfall.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.footfall.io.Text;
import org.footfall.math.Estimate;
import org.jspecify.annotations.Nullable;

/** Figures by row and column, in the order in which they were put. */
public record Table(String title, Map<String, Map<String, Cell>> rows) {
    /** {@code deviation} is NaN where there is none, and {@code runs} is 0 where it is not stated. */
    public record Cell(double value, double deviation, int decimals, int runs) {
        Cell(double value, double deviation, int decimals) {
            this(value, deviation, decimals, 0);
        }

        @Override
        public String toString() {
            String number = "%." + decimals + "f";
            return (Double.isNaN(deviation)
                            ? Text.format(number, value)
                            : Text.format(number + " +/- " + number, value, deviation))
                    + (runs == 0 ? "" : runs == 1 ? " (1 run)" : " (" + runs + " runs)");
        }
    }

    public Table(String title) {
        this(title, new LinkedHashMap<>());
    }

    /** A figure that could not be measured leaves its cell empty. */
    public void put(String row, String column, @Nullable Double value, int decimals) {
        put(row, column, new Cell(value == null ? Double.NaN : value, Double.NaN, decimals));
    }

    public void put(String row, String column, SummaryStatistics values, int decimals) {
        put(row, column, new Cell(values.getMean(), values.getStandardDeviation(), decimals));
    }

    /** With the half width of its interval, and as many decimals as suit its size. */
    public void put(String row, String column, Estimate estimate) {
        put(row, column, estimate, estimate.count());
    }

    /** The same, with the number of runs that it rests on unless that is all of them. */
    public void put(String row, String column, Estimate estimate, int allRuns) {
        int runs = estimate.count() == allRuns ? 0 : estimate.count();
        double size = Math.max(Math.abs(estimate.mean()), estimate.count() < 2 ? 0 : estimate.margin());
        put(row, column, new Cell(estimate.mean(), estimate.margin(), decimalsFor(size), runs));
    }

    /** With as many decimals as suit its size. */
    void put(String row, String column, @Nullable Double value) {
        put(row, column, value, value == null ? 0 : decimalsFor(Math.abs(value)));
    }

    private static int decimalsFor(double size) {
        return size >= 100 ? 0 : size >= 10 ? 1 : size > 1 ? 2 : 3;
    }

    private void put(String row, String column, Cell cell) {
        if (!Double.isNaN(cell.value)) {
            rows.computeIfAbsent(row, any -> new LinkedHashMap<>()).put(column, cell);
        }
    }

    public List<String> columns() {
        return rows.values().stream()
                .flatMap(cells -> cells.keySet().stream())
                .distinct()
                .toList();
    }

    public String text(String row, String column) {
        return Objects.toString(rows.getOrDefault(row, Map.of()).get(column), "");
    }

    /** As aligned text. */
    public List<String> lines() {
        int first = rows.keySet().stream().mapToInt(String::length).max().orElse(0);
        List<String> names =
                Stream.concat(Stream.of(""), rows.keySet().stream()).toList();
        List<StringBuilder> lines = names.stream()
                .map(name -> new StringBuilder("  " + StringUtils.rightPad(name, first)))
                .toList();
        for (String column : columns()) {
            List<String> cells = Stream.concat(
                            Stream.of(column), rows.keySet().stream().map(row -> text(row, column)))
                    .toList();
            int width = 2 + cells.stream().mapToInt(String::length).max().orElseThrow();
            IntStream.range(0, cells.size())
                    .forEach(k -> lines.get(k).append(StringUtils.leftPad(cells.get(k), width)));
        }
        return Stream.concat(Stream.of(title), lines.stream().map(StringBuilder::toString))
                .toList();
    }
}
