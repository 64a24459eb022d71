package org.footfall.study.validation;

import static org.footfall.io.Values.choice;
import static org.footfall.io.Values.number;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.ValueType;
import org.footfall.io.Values;
import org.jspecify.annotations.Nullable;

/** A pass bound on a measure, on its ratio to another case's, on its difference from another measure, or on its trend. */
final class Check {
    static final ValueType<Double> FIGURE = number(-1e9, 1e9);

    static final Section KEYS = Section.of(
            "Check",
            "A pass bound on a measure. It needs at least one of `min`, `max`, `within`, `within_share`, "
                    + "`within_factor` and `trend`. The three that start with `within` need a real figure, and do not go "
                    + "with `over` or `minus`.");
    private static final Key<String> OF = KEYS.needed("of", Values.TEXT, "The id of the measure to check.");
    private static final Key<String> CASE =
            KEYS.optional("case", Values.TEXT, "The id of the one case to check. Without it, every case is checked.");
    private static final Key<String> OVER = KEYS.optional(
            "over",
            Values.TEXT,
            "The id of a case. The measure is divided by its value in that case before it is checked.");
    private static final Key<String> MINUS =
            KEYS.optional("minus", Values.TEXT, "The id of another measure, which is subtracted before the check.");
    private static final Key<Trend> TREND = KEYS.optional(
            "trend",
            choice(Trend.class),
            "none",
            "The way that the measure must go from each case to the next. A trend needs two or more cases, and "
                    + "goes with no other key but `of`.");
    private static final Key<Double> MIN =
            KEYS.optional("min", FIGURE, "The least value that passes, in the unit of the measure.");
    private static final Key<Double> MAX =
            KEYS.optional("max", FIGURE, "The greatest value that passes, in the unit of the measure.");
    private static final Key<Double> WITHIN = KEYS.optional(
            "within", number(0, 1e9), 0, "How far the measure may be from the real figure, in its own unit.");
    private static final Key<Double> WITHIN_SHARE = KEYS.optional(
            "within_share",
            number(0, 1e9),
            0,
            "How far the measure may be from the real figure, as a share of that figure.");
    private static final Key<Double> WITHIN_FACTOR = KEYS.optional(
            "within_factor",
            number(1, 1e9),
            1,
            "The factor by which the measure may be above or below the real figure.");

    private enum Trend {
        NONE,
        RISING,
        FALLING
    }

    private final String of;
    private final @Nullable String minus;
    private final @Nullable String only;
    private final @Nullable String over;
    private final Trend trend;
    private final double min;
    private final double max;
    private final double within;
    private final double withinShare;
    private final double withinFactor;

    Check(Setting entry, Map<String, Case> cases) {
        KEYS.read(entry);
        Map<String, Measure> measures = cases.values().iterator().next().measures();
        of = name(entry.get(OF), "measure", measures);
        minus = entry.has(MINUS) ? name(entry.get(MINUS), "measure", measures) : null;
        only = entry.has(CASE) ? name(entry.get(CASE), "case", cases) : null;
        over = entry.has(OVER) ? name(entry.get(OVER), "case", cases) : null;
        trend = entry.read(TREND);
        min = entry.read(MIN, Double.NEGATIVE_INFINITY);
        max = entry.read(MAX, Double.POSITIVE_INFINITY);
        within = entry.read(WITHIN);
        withinShare = entry.read(WITHIN_SHARE);
        withinFactor = entry.read(WITHIN_FACTOR);
        if (trend == Trend.NONE && !isRelative() && Double.isInfinite(min) && Double.isInfinite(max)) {
            throw entry.error("a check needs a bound: min, max, trend, within, within_share or within_factor");
        }
        if (isRelative() && (minus != null || over != null)) {
            throw entry.error("a difference or a ratio has no real figure; bound it with min and max");
        }
        if (trend != Trend.NONE
                && (cases.size() < 2
                        || !entry.keys().stream()
                                .allMatch(key -> key.equals(OF.name())
                                        || key.equals(TREND.name())
                                        || !entry.get(key).isGiven()))) {
            throw entry.error("a trend needs two or more cases, and a check of its own with no other key but 'of'");
        }
        for (Case each : cases.values()) {
            if (isRelative() && applies(each.id()) && !each.real().containsKey(of)) {
                throw entry.error("case '" + each.id() + "' gives no real figure for '" + of + "'");
            }
        }
    }

    private static String name(Setting setting, String what, Map<String, ?> known) {
        setting.oneOf(what, known);
        return setting.text();
    }

    boolean isOf(String measure) {
        return of.equals(measure);
    }

    private boolean isRelative() {
        return within > 0 || withinShare > 0 || withinFactor > 1;
    }

    private boolean applies(String id) {
        return only == null || only.equals(id);
    }

    List<Verdict> judge(List<Case.Result> results) {
        if (trend != Trend.NONE) {
            double[] values = results.stream()
                    .mapToDouble(result -> result.simulated().getOrDefault(of, Double.NaN))
                    .toArray();
            int sign = trend == Trend.RISING ? 1 : -1;
            boolean holds = IntStream.range(1, values.length).allMatch(k -> sign * (values[k] - values[k - 1]) > 0);
            String figures = Arrays.stream(values).mapToObj(Verdict::figure).collect(Collectors.joining(", "));
            return List.of(Verdict.of(of, null, null, Text.label(trend) + ": " + figures, holds));
        }
        return results.stream()
                .filter(result -> applies(result.id()))
                .map(result -> judge(result, results))
                .toList();
    }

    private Verdict judge(Case.Result result, List<Case.Result> all) {
        String what = of
                + (minus == null ? "" : " minus " + minus)
                + (result.id().isEmpty() ? "" : ", " + result.id())
                + (over == null ? "" : " over " + over);
        Double real = minus == null && over == null ? result.real().get(of) : null;
        double least = min;
        double most = max;
        if (isRelative() && real != null) {
            least = Math.max(min, real * (1 - withinShare) / withinFactor - within);
            most = Math.min(max, real * (1 + withinShare) * withinFactor + within);
        }
        String bound = Double.isInfinite(least)
                ? "at most " + Text.number(most)
                : Double.isInfinite(most)
                        ? "at least " + Text.number(least)
                        : Text.number(least) + " to " + Text.number(most);
        Double value = value(result);
        if (value == null) {
            return new Verdict(what, null, real, bound + "; needs --data", Verdict.Outcome.SKIPPED);
        }
        double divisor = all.stream()
                .filter(other -> other.id().equals(over))
                .findFirst()
                .map(this::value)
                .orElse(1.0);
        return Verdict.of(what, value / divisor, real, bound, value / divisor >= least && value / divisor <= most);
    }

    private @Nullable Double value(Case.Result result) {
        Double value = result.simulated().get(of);
        Double less = minus == null ? Double.valueOf(0) : result.simulated().get(minus);
        return value == null || less == null ? null : value - less;
    }
}
