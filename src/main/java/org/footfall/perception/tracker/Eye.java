package org.footfall.perception.tracker;

import java.util.List;
import org.footfall.scan.Scan;
import org.footfall.site.Scanner;

/** What is learned about one scanner: its background, and whether it sees legs or trunks. */
final class Eye {
    private static final double HIGHEST_FOR_LEGS = 0.7;
    private static final double WIDEST_LEG = 0.22;
    private static final double WIDEST_TRUNK = 0.6;
    private static final double SPECK = 0.05;

    /** Metres of whole objects over which their widths are remembered. */
    private static final double MEMORY = 300;

    final Scanner scanner;
    final Background background;

    /** By width, among whole objects. A recording with no rig states no height, so the scans must tell. */
    private double legShare;

    private double widths = 0.5;

    Eye(Scanner scanner, Scan first) {
        this.scanner = scanner;
        background = new Background(first);
    }

    boolean seesLegs() {
        return scanner.height() < HIGHEST_FOR_LEGS || legShare > 0.5;
    }

    /** Adds the foreground of the first scan to a cloud, and whatever the others saw through gaps that it missed. */
    void look(List<Scan> scans, Cloud cloud) {
        int firstEcho = cloud.echoes.size();
        int firstRun = cloud.runs.size();
        Scan main = scans.get(0);
        background.subtract(scanner, main, cloud);
        cloud.runs.subList(firstRun, cloud.runs.size()).forEach(this::measure);
        int firstGlimpse = cloud.echoes.size();
        for (Scan other : scans.subList(1, scans.size())) {
            if (other.ranges().length == main.ranges().length) {
                background.glimpse(scanner, other, main.ranges(), cloud);
            }
        }
        cloud.echoes.subList(firstGlimpse, cloud.echoes.size()).forEach(echo -> echo.glimpse = true);
        cloud.echoes.subList(firstEcho, cloud.echoes.size()).forEach(echo -> echo.low = seesLegs());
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
