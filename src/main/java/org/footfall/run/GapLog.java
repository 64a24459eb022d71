package org.footfall.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.footfall.device.Devices;
import org.footfall.device.Status;
import org.footfall.io.CsvWriter;
import org.footfall.io.Text;
import org.footfall.scan.Scan;
import org.footfall.track.Ticks;

/** Watches the devices of a live run, tells the user as they come and go, and writes each gap to {@code gaps.csv} as it ends. */
final class GapLog implements AutoCloseable {
    static final String FILE = "gaps.csv";

    /** A shorter time without scans is just a few lost ones. */
    private static final double SHORTEST = 1;

    /** {@code run.json} lists no more than this many. */
    private static final int MOST_LISTED = 1000;

    private final Devices devices;
    private final Consumer<String> notices;
    private final CsvWriter csv;
    private final double[] lastScan;
    private final Map<String, String> troubles = new HashMap<>();
    private final Set<String> missed = new HashSet<>();
    private final List<Hardware.Gap> gaps = new ArrayList<>();
    private final Map<String, DoubleSummaryStatistics> totals = new LinkedHashMap<>();

    GapLog(Path folder, Devices devices, Consumer<String> notices) {
        this.devices = devices;
        this.notices = notices;
        csv = new CsvWriter(folder.resolve(FILE), List.of("scanner", "start", "end", "cause"));
        lastScan = new double[devices.rig().scanners().size()];
    }

    /** Call it a few times a second. */
    void watch() {
        for (Status status : devices.statuses()) {
            String trouble = status.trouble();
            if (trouble != null) {
                troubles.putIfAbsent(status.scanner(), trouble);
                if (missed.add(status.scanner())) {
                    notices.accept(status.describe() + "; it is taken in when it answers");
                }
            }
        }
    }

    void scan(Scan scan) {
        String id = devices.rig().scanners().get(scan.scanner()).id();
        boolean wasAway =
                !missed.isEmpty() && scan.time() - lastScan[scan.scanner()] > Ticks.SECONDS && missed.remove(id);
        if (wasAway) {
            notices.accept("scanner '" + id + "' is sending, from " + Text.number(scan.time()) + " s");
        }
        endGap(scan.scanner(), scan.time(), wasAway);
        lastScan[scan.scanner()] = scan.time();
    }

    private void endGap(int scanner, double time, boolean wasAway) {
        if (wasAway || time - lastScan[scanner] > SHORTEST) {
            String id = devices.rig().scanners().get(scanner).id();
            Hardware.Gap gap = new Hardware.Gap(
                    id, lastScan[scanner], time, Objects.requireNonNullElse(troubles.remove(id), "no good scan came"));
            csv.row()
                    .text(id)
                    .decimal(gap.start(), 3)
                    .decimal(gap.end(), 3)
                    .text(gap.cause())
                    .end();
            csv.flush();
            totals.computeIfAbsent(id, any -> new DoubleSummaryStatistics()).accept(time - gap.start());
            if (gaps.size() < MOST_LISTED) {
                gaps.add(gap);
            }
        }
    }

    /** Ends the gaps that are still open, and gives all. */
    List<Hardware.Gap> endAt(double time) {
        for (int scanner = 0; scanner < lastScan.length; scanner++) {
            if (devices.rig().scanners().get(scanner).device() != null) {
                endGap(scanner, time, false);
            }
        }
        return gaps;
    }

    List<String> summary() {
        return totals.entrySet().stream()
                .map(total -> Text.format(
                        "scanner '%s' gave no scans for %.1f s in all; see %s",
                        total.getKey(), total.getValue().getSum(), FILE))
                .toList();
    }

    @Override
    public void close() {
        csv.close();
    }
}
