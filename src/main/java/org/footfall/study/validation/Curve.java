package org.footfall.study.validation;

import java.util.List;
import java.util.Map;
import org.footfall.io.Setting;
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
    static Curve read(Setting chart, List<Case> cases) {
        chart.allowKeys("x", "y", "x_label", "y_label", "real_label", "real");
        Map<String, Measure> measures = cases.get(0).measures();
        chart.get("y").oneOf("measure", measures);
        if (chart.get("x").isGiven()) {
            chart.get("x").oneOf("measure", measures);
        } else if (cases.stream().anyMatch(each -> !each.id().matches("-?\\d+(\\.\\d+)?"))) {
            throw chart.error("a chart needs 'x', unless the cases' ids are numbers");
        }
        return new Curve(
                chart.get("x").isGiven() ? chart.get("x").text() : null,
                chart.get("y").text(),
                chart.get("x_label").text(""),
                chart.get("y_label").text(chart.get("y").text()),
                chart.get("real_label").text("real"),
                chart.get("real").list().stream().map(Figures::point).toList());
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
