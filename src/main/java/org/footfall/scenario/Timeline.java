package org.footfall.scenario;

import static org.footfall.io.Values.either;
import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.number;
import static org.footfall.io.Values.pairOf;

import java.util.Arrays;
import java.util.List;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.ValueType;

/** A value that may change over a run: straight lines between given moments, and constant before and after them. */
public final class Timeline {
    static final ValueType<Double> TIME = number(0, 1e7, "s");

    private final double[] times;
    private final double[] values;

    private Timeline(double[] times, double[] values) {
        this.times = times;
        this.values = values;
    }

    /** One number, or {@code [[time, value], ...]}. Two values at one time make a step. */
    static ValueType<Timeline> of(ValueType<Double> value) {
        return either(value, listOf(pairOf(TIME)))
                .as(
                        value.words() + ", or a [timeline](scenarios.md#timelines) of such",
                        setting -> read(setting, value));
    }

    private static Timeline read(Setting setting, ValueType<Double> value) {
        if (!setting.isList()) {
            return new Timeline(new double[] {0}, new double[] {value.read(setting)});
        }
        List<Setting> moments = setting.list();
        if (moments.isEmpty()
                || moments.stream()
                        .anyMatch(moment -> !moment.isList() || moment.list().size() != 2)) {
            throw setting.error("expected a number, or [[time, value], ...]");
        }
        double[] times = moments.stream()
                .mapToDouble(moment -> TIME.read(moment.list().get(0)))
                .toArray();
        for (int k = 1; k < times.length; k++) {
            if (times[k] < times[k - 1]) {
                throw moments.get(k)
                        .error("times must not fall, but " + Text.number(times[k]) + " follows "
                                + Text.number(times[k - 1]));
            }
        }
        return new Timeline(
                times,
                moments.stream()
                        .mapToDouble(moment -> value.read(moment.list().get(1)))
                        .toArray());
    }

    public double at(double time) {
        int next = Arrays.binarySearch(times, Math.nextUp(time));
        next = next < 0 ? -next - 1 : next;
        if (next == 0 || next == times.length) {
            return values[Math.max(0, next - 1)];
        }
        double share = (time - times[next - 1]) / (times[next] - times[next - 1]);
        return values[next - 1] + share * (values[next] - values[next - 1]);
    }

    /** From time 0. */
    double integral(double end) {
        double sum = 0;
        double from = 0;
        for (int k = 0; k <= times.length; k++) {
            double to = k < times.length ? Math.min(times[k], end) : end;
            sum += (to - from) * at((from + to) / 2);
            from = to;
        }
        return sum;
    }

    public double peak() {
        return Arrays.stream(values).max().orElseThrow();
    }
}
