package org.footfall.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.FieldPosition;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.footfall.math.Histogram;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jfree.data.xy.XYDataset;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** JFreeChart plots in the report's one style. */
public final class Charts {
    public static final List<Color> COLOURS = Stream.of(
                    0x2563eb, 0xea580c, 0x059669, 0x9333ea, 0xca8a04, 0xdb2777, 0x0891b2, 0x94a3b8)
            .map(Color::new)
            .toList();

    public static final Color INK = new Color(0x1e293b);
    static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);

    /** Pixels for each point, for sharp screens. */
    static final int SCALE = 2;

    /** Enough decimals to tell small ticks apart, and no sign on one that misses zero by a rounding error. */
    private static final class TickFormat extends DecimalFormat {
        private static final long serialVersionUID = 1;

        TickFormat() {
            super("#,##0.########", DecimalFormatSymbols.getInstance(Locale.ROOT));
        }

        @Override
        public StringBuffer format(double value, StringBuffer text, FieldPosition position) {
            return super.format(Math.abs(value) < 5e-9 ? 0 : value, text, position);
        }
    }

    private Charts() {}

    public static XYPlot plot(String xLabel, String yLabel) {
        XYPlot plot = new XYPlot(null, styled(new NumberAxis(xLabel)), styled(new NumberAxis(yLabel)), null);
        plot.setBackgroundPaint(Color.WHITE);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(new Color(0xe2e8f0));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
        return plot;
    }

    static NumberAxis styled(NumberAxis axis) {
        axis.setLabelFont(FONT);
        axis.setTickLabelFont(FONT);
        axis.setNumberFormatOverride(new TickFormat());
        return axis;
    }

    /** An axis with a name at each whole number from 0. */
    public static NumberAxis symbols(String label, List<String> levels) {
        SymbolAxis axis = new SymbolAxis(
                label,
                levels.stream().map(level -> StringUtils.abbreviate(level, 22)).toArray(String[]::new));
        axis.setGridBandsVisible(false);
        axis.setRange(-0.5, levels.size() - 0.5);
        axis.setLabelFont(FONT);
        axis.setTickLabelFont(FONT);
        return axis;
    }

    public static void addBars(XYPlot plot, XYSeries series, double width, Color colour) {
        XYBarRenderer bars = new XYBarRenderer();
        bars.setBarPainter(new StandardXYBarPainter());
        bars.setShadowVisible(false);
        // Left to itself, the collection looks for the bars' width again for each bar.
        XYSeriesCollection data = new XYSeriesCollection();
        data.setAutoWidth(false);
        data.setIntervalWidth(width);
        data.addSeries(series);
        add(plot, data, bars, colour);
    }

    public static void addLine(XYPlot plot, XYSeries series, Color colour) {
        XYLineAndShapeRenderer line = new XYLineAndShapeRenderer(true, false);
        line.setSeriesStroke(0, new BasicStroke(1.8f));
        add(plot, new XYSeriesCollection(series), line, colour);
    }

    public static void addDots(XYPlot plot, XYSeries series, Color colour) {
        addDots(plot, series, 6, colour);
    }

    public static void addDots(XYPlot plot, XYSeries series, double size, Color colour) {
        XYLineAndShapeRenderer dots = new XYLineAndShapeRenderer(false, true);
        dots.setSeriesShape(0, new Ellipse2D.Double(-size / 2, -size / 2, size, size));
        add(plot, new XYSeriesCollection(series), dots, colour);
    }

    static void add(XYPlot plot, XYDataset data, XYItemRenderer renderer, Color colour) {
        int layer = plot.getDatasetCount();
        renderer.setSeriesPaint(0, colour);
        plot.setDataset(layer, data);
        plot.setRenderer(layer, renderer);
    }

    /** From pale at 0 to dark blue at 1. */
    static Color shade(double share) {
        return Color.getHSBColor(
                (float) (0.5 + 0.14 * share), (float) (0.08 + 0.8 * share), (float) (0.99 - 0.42 * share * share));
    }

    /** A value for the middle of each bin. */
    public static XYSeries series(String name, Histogram bins, IntToDoubleFunction value) {
        XYSeries series = new XYSeries(name);
        IntStream.range(0, bins.bins())
                .forEach(bin -> series.add(bins.edge(bin) + bins.width() / 2, value.applyAsDouble(bin)));
        return series;
    }

    public static Picture draw(String title, XYPlot plot, int width, int height) {
        return Picture.of(title, png(title, plot, width, height));
    }

    public static byte[] png(String title, XYPlot plot, int width, int height) {
        Stream.of(plot.getDomainAxis(), plot.getRangeAxis())
                .filter(Objects::nonNull)
                .forEach(Charts::widenIfFlat);
        JFreeChart chart = new JFreeChart(title, FONT.deriveFont(Font.BOLD, 13), plot, true);
        chart.setBackgroundPaint(Color.WHITE);
        chart.getLegend().setItemFont(FONT);
        chart.getLegend().setItemLabelPadding(new RectangleInsets(2, 4, 2, 10));
        BufferedImage image = new BufferedImage(SCALE * width, SCALE * height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(SCALE, SCALE);
        chart.draw(graphics, new Rectangle(width, height));
        graphics.dispose();
        return png(image);
    }

    /** Values that are all equal leave an axis with next to no length. */
    private static void widenIfFlat(ValueAxis axis) {
        if (axis.isAutoRange() && axis.getRange().getLength() < 1e-7) {
            double value = axis.getRange().getCentralValue();
            double margin = Math.abs(value) / 10;
            axis.setRange(margin < 1e-8 ? new Range(-0.05, 1) : new Range(value - margin, value + margin));
        }
    }

    static byte[] png(BufferedImage image) {
        try {
            return ChartUtils.encodeAsPNG(image);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
