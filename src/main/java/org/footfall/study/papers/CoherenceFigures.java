package org.footfall.study.papers;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.perception.coherence.IndicatorHistograms;
import org.footfall.perception.coherence.PairModel;
import org.footfall.report.Charts;
import org.footfall.report.CoherenceCharts;
import org.footfall.report.Findings;
import org.footfall.report.Picture;
import org.footfall.report.Table;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.XYSeries;

/** Figures 4 and 7 to 10 of the coherence paper. */
final class CoherenceFigures {
    private static final int MOST_DOTS = 6000;
    private static final int TRANSLUCENT = 0x50000000;

    private final List<Point> companions = new ArrayList<>();
    private final List<Point> strangers = new ArrayList<>();

    void addOffset(boolean coherent, double dx, double dy) {
        (coherent ? companions : strangers).add(new Point(dx, dy));
    }

    List<Findings.Figure> draw(IndicatorHistograms seen, PairModel.Laws laws, Table missed) {
        List<Picture> densities = CoherenceCharts.draw(seen, laws);
        Function<String, List<Picture>> of = title -> densities.stream()
                .filter(picture -> picture.title().startsWith(title))
                .toList();
        String fitted = "The bars are all the samples, and the line is the law that was fitted to them.";
        return List.of(
                new Findings.Figure(
                        "Figure 4: where the other one is",
                        "The offset between the two of a pair, at a sample of ticks.",
                        List.of(
                                offsets("Coherent", companions, 2, 0),
                                offsets("Non-coherent", strangers, laws.apart().side(), 1))),
                new Findings.Figure(
                        "Figure 7: distance",
                        fitted + " That for strangers has no parameter but the size of the floor.",
                        of.apply("Distance")),
                new Findings.Figure("Figure 8: the angle between the velocities", fitted, of.apply("Alignment")),
                new Findings.Figure(
                        "Figure 9: the angle from a velocity to the other one", fitted, of.apply("Formation")),
                new Findings.Figure(
                        "Figure 10: overlapping mis-detections",
                        "Test pairs that one indicator or both get wrong.",
                        missed.columns().stream()
                                .map(column -> overlap(missed, column))
                                .toList()));
    }

    private static Picture offsets(String title, List<Point> offsets, double reach, int colour) {
        XYSeries dots = new XYSeries(Text.format("%,d samples", offsets.size()), false);
        for (int k = 0; k < offsets.size(); k += 1 + offsets.size() / MOST_DOTS) {
            dots.add(offsets.get(k).x(), offsets.get(k).y());
        }
        XYPlot plot = Charts.plot("δx (m)", "δy (m)");
        Charts.addDots(
                plot, dots, 2.5, new Color((Charts.COLOURS.get(colour).getRGB() & 0xffffff) | TRANSLUCENT, true));
        plot.getDomainAxis().setRange(-reach, reach);
        plot.getRangeAxis().setRange(-reach, reach);
        return Charts.draw(title, plot, 370, 400);
    }

    private static Picture overlap(Table missed, String column) {
        XYSeries bars = new XYSeries("mean over the splits");
        missed.rows()
                .values()
                .forEach(cells -> bars.add(
                        bars.getItemCount(),
                        Objects.requireNonNull(cells.get(column)).value()));
        XYPlot plot = Charts.plot("", "% of the pairs");
        plot.setDomainAxis(Charts.symbols("", List.copyOf(missed.rows().keySet())));
        Charts.addBars(plot, bars, 0.7, Charts.COLOURS.get(3));
        return Charts.draw("Wrong among " + column + " pairs", plot, 370, 260);
    }
}
