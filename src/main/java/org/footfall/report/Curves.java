package org.footfall.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import org.footfall.io.Text;
import org.footfall.math.Estimate;
import org.jfree.chart.annotations.XYBoxAnnotation;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.LogarithmicAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.jspecify.annotations.Nullable;

/** Charts of estimates against the levels of one or two settings. */
public final class Curves {
    private static final int WIDTH = 460;
    private static final int HEIGHT = 320;
    /** Levels that span this ratio get a logarithmic axis. */
    private static final double WIDE = 20;

    /** An estimate for each level. A dashed line has the colour of the line before it, and no intervals. */
    public record Line(String name, List<Estimate> values, boolean dashed) {}

    private Curves() {}

    public static Picture lines(
            String score, String setting, List<String> levels, List<Line> lines, @Nullable Double threshold) {
        XYPlot plot = Charts.plot(setting, "");
        double[] places = levels.stream()
                .mapToDouble(level -> NumberUtils.toDouble(level, Double.NaN))
                .toArray();
        boolean numeric = Arrays.stream(places).allMatch(Double::isFinite);
        DoubleSummaryStatistics span = Arrays.stream(places).summaryStatistics();
        if (!numeric) {
            plot.setDomainAxis(Charts.symbols(setting, levels));
        } else if (span.getMin() > 0 && span.getMax() >= WIDE * span.getMin()) {
            plot.setDomainAxis(Charts.styled(new LogarithmicAxis(setting)));
            plot.getDomainAxis().setRange(span.getMin() / 1.15, span.getMax() * 1.15);
        } else {
            ((NumberAxis) plot.getDomainAxis()).setAutoRangeIncludesZero(false);
        }
        ((NumberAxis) plot.getRangeAxis()).setAutoRangeIncludesZero(false);
        int colours = 0;
        for (Line line : lines) {
            colours += line.dashed ? 0 : 1;
            YIntervalSeries series = new YIntervalSeries(line.name);
            for (int k = 0; k < places.length; k++) {
                Estimate value = line.values.get(k);
                double margin = line.dashed || value.count() < 2 ? 0 : value.margin();
                if (value.count() > 0) {
                    series.add(
                            numeric ? places[k] : k + 0.04 * (colours - 1),
                            value.mean(),
                            value.mean() - margin,
                            value.mean() + margin);
                }
            }
            YIntervalSeriesCollection data = new YIntervalSeriesCollection();
            data.addSeries(series);
            Charts.add(
                    plot,
                    data,
                    renderer(numeric, line.dashed),
                    Charts.COLOURS.get((colours - 1) % Charts.COLOURS.size()));
        }
        if (threshold != null) {
            plot.addRangeMarker(new ValueMarker(threshold, new Color(0xe11d48), new BasicStroke(1)));
        }
        return Charts.draw(score, plot, WIDTH, HEIGHT);
    }

    private static XYErrorRenderer renderer(boolean joined, boolean dashed) {
        XYErrorRenderer renderer = new XYErrorRenderer();
        renderer.setDrawXError(false);
        renderer.setDrawYError(!dashed);
        renderer.setErrorStroke(new BasicStroke(1));
        renderer.setDefaultLinesVisible(joined);
        renderer.setDefaultShapesFilled(!dashed);
        renderer.setSeriesShape(0, new Ellipse2D.Double(-3, -3, 6, 6));
        renderer.setSeriesStroke(
                0,
                dashed
                        ? new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 4}, 0)
                        : new BasicStroke(1.8f));
        return renderer;
    }

    /** {@code values} has a row for each level up the side. Darker is higher. */
    public static Picture heat(
            String score, String across, List<String> columns, String up, List<String> rows, double[][] values) {
        XYPlot plot = Charts.plot(across, up);
        plot.setDomainAxis(Charts.symbols(across, columns));
        plot.setRangeAxis(Charts.symbols(up, rows));
        plot.setRangeGridlinesVisible(false);
        DoubleSummaryStatistics span = Arrays.stream(values)
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .summaryStatistics();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < columns.size(); column++) {
                double value = values[row][column];
                if (Double.isFinite(value)) {
                    // A slight difference must not look like a great one.
                    double share = 1
                            - (span.getMax() - value)
                                    / Math.max(1e-9 + 0.2 * Math.abs(span.getMax()), span.getMax() - span.getMin());
                    plot.addAnnotation(new XYBoxAnnotation(
                            column - 0.49, row - 0.49, column + 0.49, row + 0.49, null, null, Charts.shade(share)));
                    XYTextAnnotation text = new XYTextAnnotation(Text.significant(value, 3), column, row);
                    text.setPaint(share > 0.55 ? Color.WHITE : Charts.INK);
                    plot.addAnnotation(text);
                }
            }
        }
        return Charts.draw(score, plot, WIDTH, HEIGHT);
    }
}
