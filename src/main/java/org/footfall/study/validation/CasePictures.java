package org.footfall.study.validation;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.math.Histogram;
import org.footfall.math.Segment;
import org.footfall.perception.coherence.IndicatorHistograms;
import org.footfall.report.Charts;
import org.footfall.report.Picture;
import org.footfall.site.Site;
import org.footfall.track.TrackTable;
import org.jfree.chart.annotations.XYLineAnnotation;
import org.jfree.chart.annotations.XYShapeAnnotation;
import org.jfree.chart.plot.XYPlot;
import org.locationtech.jts.geom.Envelope;

/** Pictures of one case: the paths that people took and, where there is real data, its paths and indicators beside them. */
final class CasePictures {
    static final int WIDTH = 370;
    static final int HEIGHT = 290;

    private static final int MOST_PATHS = 150;
    private static final Color NORTH_EAST = new Color(0x662563eb, true);
    private static final Color SOUTH_WEST = new Color(0x66ea580c, true);

    /** A long corridor is shown by its middle. */
    private static final double MOST_ELONGATION = 6;

    private CasePictures() {}

    static List<Picture> of(Case shown, ObservedRuns simulated, ObservedRuns real) {
        Site site = shown.scenario().site();
        List<Picture> pictures = new ArrayList<>();
        String title = "Simulated paths" + (shown.id().isEmpty() ? "" : ": " + shown.id());
        pictures.add(paths(title, simulated, site.walls().solid(), site.floor().getEnvelopeInternal()));
        if (!real.parts().isEmpty()) {
            pictures.add(paths(
                    "Real paths", real, List.of(), real.parts().get(0).tracks().extent()));
        }
        if (real.parts().stream().anyMatch(part -> !part.pairs().isEmpty())) {
            addIndicators("Side by side", simulated.indicators().sideBySide, real.indicators().sideBySide, pictures);
            addIndicators("Tandem", simulated.indicators().tandem, real.indicators().tandem, pictures);
        }
        return pictures;
    }

    private static Picture paths(String title, ObservedRuns seen, List<Segment> walls, Envelope floor) {
        XYPlot plot = Charts.plot("x (m)", "y (m)");
        plot.setRangeGridlinesVisible(false);
        seen.parts().stream()
                .flatMap(part -> part.tracks().spans().values().stream()
                        .filter(span -> part.tracks().id(span.from())
                                        % (1 + part.tracks().spans().size() / (2 * MOST_PATHS))
                                == 0)
                        .map(span -> path(part.tracks(), span)))
                .limit(MOST_PATHS)
                .forEach(plot::addAnnotation);
        walls.forEach(wall -> plot.addAnnotation(
                new XYLineAnnotation(wall.ax(), wall.ay(), wall.bx(), wall.by(), new BasicStroke(2), Color.BLACK)));
        // About the shape of the plotting area, so that both axes have nearly one scale.
        double aspect = 1.45;
        double half = 0.53
                * Math.max(Math.min(floor.getWidth(), MOST_ELONGATION * floor.getHeight()), aspect * floor.getHeight());
        plot.getDomainAxis().setRange(floor.centre().x - half, floor.centre().x + half);
        plot.getRangeAxis().setRange(floor.centre().y - half / aspect, floor.centre().y + half / aspect);
        return Charts.draw(title, plot, WIDTH, HEIGHT);
    }

    private static XYShapeAnnotation path(TrackTable tracks, TrackTable.Span span) {
        Path2D path = new Path2D.Double();
        path.moveTo(tracks.x(span.from()), tracks.y(span.from()));
        IntStream.range(span.from(), span.to()).forEach(row -> path.lineTo(tracks.x(row), tracks.y(row)));
        double dx = tracks.x(span.to() - 1) - tracks.x(span.from());
        double dy = tracks.y(span.to() - 1) - tracks.y(span.from());
        return new XYShapeAnnotation(path, new BasicStroke(0.7f), dx + dy > 0 ? NORTH_EAST : SOUTH_WEST);
    }

    private static void addIndicators(
            String who, IndicatorHistograms.Sample simulated, IndicatorHistograms.Sample real, List<Picture> pictures) {
        pictures.add(histograms(who + ": distance", "δ (m)", simulated.distance(), real.distance()));
        pictures.add(histograms(
                who + ": alignment",
                "θ (rad)",
                simulated.theta().radians(),
                real.theta().radians()));
        pictures.add(histograms(
                who + ": formation",
                "φ (rad)",
                simulated.phi().radians(),
                real.phi().radians()));
    }

    private static Picture histograms(String title, String axis, Histogram simulated, Histogram real) {
        XYPlot plot = Charts.plot(axis, "density");
        Charts.addBars(
                plot,
                Charts.series("simulated", simulated, simulated::density),
                simulated.width(),
                Charts.COLOURS.get(0));
        Charts.addLine(plot, Charts.series("real", real, real::density), Charts.COLOURS.get(1));
        return Charts.draw(title, plot, WIDTH, HEIGHT);
    }
}
