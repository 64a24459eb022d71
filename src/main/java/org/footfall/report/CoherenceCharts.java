package org.footfall.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.footfall.io.Text;
import org.footfall.math.Histogram;
import org.footfall.perception.coherence.Density;
import org.footfall.perception.coherence.IndicatorHistograms;
import org.footfall.perception.coherence.PairModel;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.XYSeries;

/** The histograms of δ, cos θ and cos φ, each under its model. */
public final class CoherenceCharts {
    private CoherenceCharts() {}

    public static List<Picture> draw(IndicatorHistograms seen, PairModel.Laws laws) {
        return Stream.of(
                        chart("Distance: companions", "δ (m)", seen.companions.distance(), laws.together(), 0),
                        chart(
                                "Alignment: companions",
                                "cos θ",
                                seen.companions.theta().cosines(),
                                laws.alignedTogether(),
                                0),
                        chart(
                                "Formation: side by side",
                                "cos φ",
                                seen.sideBySide.phi().cosines(),
                                laws.sideBySide(),
                                2),
                        chart("Distance: strangers", "δ (m)", seen.strangers.distance(), laws.apart(), 7),
                        chart(
                                "Alignment: strangers",
                                "cos θ",
                                seen.strangers.theta().cosines(),
                                laws.alignedApart(),
                                7),
                        chart("Formation: tandem", "cos φ", seen.tandem.phi().cosines(), laws.tandem(), 1))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Picture> chart(String title, String axis, Histogram seen, Density law, int colour) {
        if (seen.total() == 0) {
            return Optional.empty();
        }
        XYSeries measured = Charts.series(Text.format("%,d samples", seen.total()), seen, seen::density);
        XYSeries model =
                Charts.series("the paper's law", seen, bin -> law.meanOver(seen.edge(bin), seen.edge(bin + 1)));
        XYPlot plot = Charts.plot(axis, "density");
        Charts.addBars(plot, measured, seen.width(), Charts.COLOURS.get(colour));
        Charts.addLine(plot, model, Charts.INK);
        plot.getDomainAxis().setRange(seen.edge(0), seen.edge(seen.bins()));
        return Optional.of(Charts.draw(title, plot, 370, 260));
    }
}
