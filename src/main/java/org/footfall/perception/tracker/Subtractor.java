package org.footfall.perception.tracker;

import java.util.List;
import org.footfall.scan.Scan;
import org.footfall.site.Scanner;

/** Takes the foreground from one scanner's scans, and learns whether that scanner sees legs or trunks. */
final class Subtractor {
    private static final double HIGHEST_FOR_LEGS = 0.7;
    private static final double WIDEST_LEG = 0.22;
    private static final double WIDEST_TRUNK = 0.6;
    private static final double SPECK = 0.05;

    /** Metres of whole objects over which their widths are remembered. */
    private static final double MEMORY = 300;

    final Localiser localiser;
    private final double height;

    /** By width, among whole objects. A recording with no rig states no height, so the scans must tell. */
    private double legShare;

    private double widths = 0.5;

    Subtractor(Scanner scanner, Scan first, Vacated vacated) {
        height = scanner.height();
        localiser = new Localiser(scanner, first, vacated);
    }

    Background background() {
        return localiser.background();
    }

    private boolean seesLegs() {
        return height < HIGHEST_FOR_LEGS || legShare > 0.5;
    }

    /** Adds the foreground of the first scan to a cloud, and whatever the others saw through gaps that it missed. */
    PosedScan look(List<Scan> scans, long tick, Cloud cloud) {
        int firstEcho = cloud.echoes.size();
        int firstRun = cloud.runs.size();
        PosedScan view = localiser.locate(scans.get(0), seesLegs());
        background().subtract(view, tick, cloud);
        cloud.runs.subList(firstRun, cloud.runs.size()).forEach(this::measure);
        int firstGlimpse = cloud.echoes.size();
        for (Scan other : scans.subList(1, scans.size())) {
            if (other.ranges().length == view.scan.ranges().length) {
                background().glimpse(view, other, cloud);
            }
        }
        cloud.echoes.subList(firstGlimpse, cloud.echoes.size()).forEach(echo -> echo.glimpse = true);
        cloud.echoes.subList(firstEcho, cloud.echoes.size()).forEach(echo -> {
            echo.low = view.low;
            echo.moving = background() instanceof MovingBackground;
        });
        return view;
    }

    private void measure(List<Cloud.Echo> run) {
        Cloud.Echo first = run.get(0);
        Cloud.Echo last = run.get(run.size() - 1);
        double width = first.distance(last) + last.beams * last.spacing();
        if (width > SPECK
                && width < WIDEST_TRUNK
                && !first.isLone()
                && isOpenBeside(first, first.beam - 1)
                && isOpenBeside(last, last.beam + last.beams)) {
            widths = Math.min(MEMORY, widths + width);
            legShare += ((width < WIDEST_LEG ? 1 : 0) - legShare) * Math.min(1, width / widths);
        }
    }

    private static boolean isOpenBeside(Cloud.Echo end, int beam) {
        float[] ranges = end.scan.ranges();
        return beam >= 0 && beam < ranges.length && (!end.scan.isValid(beam) || ranges[beam] > ranges[end.beam]);
    }
}
