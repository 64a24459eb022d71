package org.footfall.study.validation;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.io.Bounds;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.jspecify.annotations.Nullable;

/** A pass bound on a measure, on its ratio to another case's, on its difference from another measure, or on its trend. */
final class Check {
    private static final Bounds ANY = new Bounds(-1e9, 1e9);
    private static final Bounds POSITIVE = new Bounds(0, 1e9);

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
        entry.allowKeys(
                "of", "case", "over", "minus", "trend", "min", "max", "within", "within_share", "within_factor");
        Map<String, Measure> measures = cases.values().iterator().next().measures();
        of = name(entry.get("of"), "measure", measures);
        minus = entry.get("minus").isGiven() ? name(entry.get("minus"), "measure", measures) : null;
        only = entry.get("case").isGiven() ? name(entry.get("case"), "case", cases) : null;
        over = entry.get("over").isGiven() ? name(entry.get("over"), "case", cases) : null;
        trend = entry.get("trend").choice(Trend.NONE);
        min = entry.get("min").number(ANY, Double.NEGATIVE_INFINITY);
        max = entry.get("max").number(ANY, Double.POSITIVE_INFINITY);
        within = entry.get("within").number(POSITIVE, 0);
        withinShare = entry.get("within_share").number(POSITIVE, 0);
        withinFactor = entry.get("within_factor").number(new Bounds(1, 1e9), 1);
        if (trend == Trend.NONE && !isRelative() && Double.isInfinite(min) && Double.isInfinite(max)) {
            throw entry.error("a check needs a bound: min, max, trend, within, within_share or within_factor");
        }
        if (isRelative() && (minus != null || over != null)) {
            throw entry.error("a difference or a ratio has no real figure; bound it with min and max");
        }
        if (trend != Trend.NONE
                && (cases.size() < 2
                        || !entry.keys().stream()
                                .allMatch(key -> key.equals("of")
                                        || key.equals("trend")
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
