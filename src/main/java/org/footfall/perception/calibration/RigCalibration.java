package org.footfall.perception.calibration;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.footfall.io.InputException;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Pose;
import org.footfall.report.Charts;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.jfree.chart.plot.CombinedRangeXYPlot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYDotRenderer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** A rig's poses, found from scans of people who walk through the view that the scanners share. */
public final class RigCalibration {
    private static final int MOST_DOTS = 2000;

    private final Rig stated;
    private final List<View> views;
    private final Map<View, Pose> poses;

    /**
     * With a site, the floor plan is the anchor, and the first scanner must be stated to within about 30 degrees and a
     * metre. Without one, the first scanner stays where it is stated.
     *
     * @param source names the scans in errors
     * @param scans plays them to a taker
     */
    public RigCalibration(Object source, Consumer<Predicate<Scan>> scans, Rig stated, @Nullable Site site) {
        this.stated = stated;
        if (stated.scanners().size() < 2 && site == null) {
            throw new InputException(source, "one scanner can only be calibrated against a floor plan (--scenario)");
        }
        List<View.Builder> builders =
                stated.scanners().stream().map(View.Builder::new).toList();
        scans.accept(scan -> {
            builders.get(scan.scanner()).accept(scan);
            return true;
        });
        for (int k = 0; k < builders.size(); k++) {
            if (builders.get(k).isEmpty()) {
                throw new InputException(
                        source,
                        "scanner '" + stated.scanners().get(k).id()
                                + "' gave no scans; check its 'topic', or take it out of the rig");
            }
        }
        views = builders.stream().map(View.Builder::build).toList();
        Map<View, Pose> rough = RoughPlacement.place(views);
        for (View view : views) {
            if (!rough.containsKey(view)) {
                throw new InputException(
                        source,
                        "scanner '" + view.scanner.id() + "' never sees the same walker as '"
                                + views.get(0).scanner.id()
                                + "' or a scanner linked to it; record somebody who walks through the shared view");
            }
        }
        Map<View, Pose> linked = new Adjustment(rough, null).solve();
        if (site != null) {
            Pose motion = PlanMatch.find(linked, site.walls())
                    .orElseThrow(
                            () -> new InputException(
                                    source,
                                    "the walls that the scanners see do not fit the floor plan; check the first scanner's pose"));
            linked.replaceAll((view, pose) -> motion.after(pose));
        }
        poses = site == null ? linked : new Adjustment(linked, site.walls()).solve();
    }

    public Rig rig() {
        return new Rig(
                views.stream()
                        .map(view -> {
                            Pose pose = Objects.requireNonNull(poses.get(view));
                            return view.scanner.movedTo(new Point(pose.x(), pose.y()), Plane.wrap(pose.heading()));
                        })
                        .toList(),
                stated.errors());
    }

    /** A PNG of each scanner's walls and walkers in its own colour, as stated and as found. */
    public byte[] picture() {
        Envelope extent = new Envelope();
        XYPlot before = panel("as stated: x (m)", view -> view.scanner.pose(), extent, true);
        XYPlot after = panel("as found: x (m)", view -> Objects.requireNonNull(poses.get(view)), extent, false);
        double half = 0.55 * extent.maxExtent();
        CombinedRangeXYPlot both = new CombinedRangeXYPlot(before.getRangeAxis());
        both.getRangeAxis().setRange(extent.centre().y - half, extent.centre().y + half);
        for (XYPlot panel : List.of(before, after)) {
            panel.getDomainAxis().setRange(extent.centre().x - half, extent.centre().x + half);
            both.add(panel);
        }
        return Charts.png("What each scanner saw", both, 1000, 570);
    }

    private XYPlot panel(String label, Function<View, Pose> poseOf, Envelope extent, boolean inLegend) {
        XYSeriesCollection data = new XYSeriesCollection();
        XYDotRenderer dots = new XYDotRenderer();
        dots.setDotWidth(2);
        dots.setDotHeight(2);
        dots.setDefaultSeriesVisibleInLegend(inLegend);
        for (View view : views) {
            XYSeries series = new XYSeries(view.scanner.id(), false);
            Stream<Point> walkers =
                    IntStream.range(0, Math.min(MOST_DOTS, view.walkers.size())).mapToObj(view.walkers::position);
            Stream.concat(view.patches.stream().map(View.Patch::at), walkers)
                    .map(poseOf.apply(view)::apply)
                    .forEach(point -> {
                        series.add(point.x(), point.y(), false);
                        extent.expandToInclude(point.x(), point.y());
                    });
            dots.setSeriesPaint(
                    data.getSeriesCount(), Charts.COLOURS.get(data.getSeriesCount() % Charts.COLOURS.size()));
            data.addSeries(series);
        }
        XYPlot plot = Charts.plot(label, "y (m)");
        plot.setDataset(data);
        plot.setRenderer(dots);
        return plot;
    }
}
