package org.footfall.study.validation;

import static org.footfall.io.Values.listOf;

import java.util.List;
import java.util.Map;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Values;
import org.footfall.math.Point;
import org.footfall.report.Charts;
import org.footfall.report.Picture;
import org.footfall.site.Figures;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.XYSeries;
import org.jspecify.annotations.Nullable;

/**
 * A chart of one measure over the cases, with real figures beside it.
 *
 * @param x a measure; without one, the cases' ids are numbers
 * @param real points from the literature, in addition to the cases' own real figures
 */
record Curve(@Nullable String x, String y, String xLabel, String yLabel, String realLabel, List<Point> real) {
    static final Section KEYS =
            Section.of("Chart", "A chart of one measure over the cases, with the real figures beside it.");
    private static final Key<String> X = KEYS.optional(
            "x",
            Values.TEXT,
            "The id of the measure along the horizontal axis. Without it, the ids of the cases are used, and "
                    + "must be numbers.");
    private static final Key<String> Y =
            KEYS.needed("y", Values.TEXT, "The id of the measure along the vertical axis.");
    private static final Key<String> X_LABEL =
            KEYS.optional("x_label", Values.TEXT, "The title of the horizontal axis. Without it, the axis has none.");
    private static final Key<String> Y_LABEL = KEYS.optional(
            "y_label", Values.TEXT, "The title of the vertical axis. Without it, the id of the measure is used.");
    private static final Key<String> REAL_LABEL =
            KEYS.optional("real_label", Values.TEXT, "real", "The name of the real figures in the legend.");
    private static final Key<List<Point>> REAL = KEYS.optional(
            "real",
            listOf(Figures.POINT.as("`[x, y]`", Figures.POINT::read)),
            "Further real points to draw, such as figures from the literature, in the units of the axes.");

    static Curve read(Setting chart, List<Case> cases) {
        KEYS.read(chart);
        Map<String, Measure> measures = cases.get(0).measures();
        chart.get(Y).oneOf("measure", measures);
        if (chart.has(X)) {
            chart.get(X).oneOf("measure", measures);
        } else if (cases.stream().anyMatch(each -> !each.id().matches("-?\\d+(\\.\\d+)?"))) {
            throw chart.error("a chart needs 'x', unless the cases' ids are numbers");
        }
        return new Curve(
                chart.find(X),
                chart.read(Y),
                chart.read(X_LABEL, ""),
                chart.read(Y_LABEL, chart.read(Y)),
                chart.read(REAL_LABEL),
                chart.read(REAL));
    }

    Picture draw(List<Case.Result> results) {
        XYSeries simulated = new XYSeries("simulated");
        XYSeries measured = new XYSeries(realLabel);
        real.forEach(point -> measured.add(point.x(), point.y()));
        for (Case.Result result : results) {
            double at = x == null
                    ? Double.parseDouble(result.id())
                    : result.simulated().getOrDefault(x, Double.NaN);
            simulated.add(at, result.simulated().getOrDefault(y, Double.NaN));
            if (result.real().containsKey(y)) {
                measured.add(
                        x == null ? at : result.real().getOrDefault(x, at),
                        result.real().get(y));
            }
        }
        XYPlot plot = Charts.plot(xLabel, yLabel);
        Charts.addDots(plot, measured, Charts.COLOURS.get(1));
        Charts.addDots(plot, simulated, Charts.COLOURS.get(0));
        return Charts.draw("Simulated beside real", plot, CasePictures.WIDTH, CasePictures.HEIGHT);
    }
}
