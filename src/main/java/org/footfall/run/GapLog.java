package org.footfall.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.footfall.io.CsvWriter;
import org.footfall.io.Text;
import org.footfall.scan.Gap;
import org.footfall.sensor.health.HealthCheck;

/** Tells the user as scanners go out and come back, and writes each gap to {@code gaps.csv} as it ends. */
final class GapLog implements HealthCheck.Listener, AutoCloseable {
    static final String FILE = "gaps.csv";
    /** {@code run.json} lists no more than this many. */
    private static final int MOST_LISTED = 1000;

    private record Kind(String scanner, String cause) {}

    private final Consumer<String> notices;
    private final CsvWriter csv;
    private final List<Gap> gaps = new ArrayList<>();
    private final Map<Kind, DoubleSummaryStatistics> totals = new LinkedHashMap<>();

    GapLog(Path folder, Consumer<String> notices) {
        this.notices = notices;
        csv = new CsvWriter(folder.resolve(FILE), List.of("scanner", "start", "end", "cause"));
    }

    @Override
    public void opened(Gap gap) {
        notices.accept(Text.format("scanner '%s' is out from %.1f s: %s", gap.scanner(), gap.start(), gap.cause()));
    }

    @Override
    public void closed(Gap gap, boolean seesAgain) {
        if (seesAgain) {
            notices.accept(Text.format("scanner '%s' is sending good scans, from %.1f s", gap.scanner(), gap.end()));
        }
        csv.row()
                .text(gap.scanner())
                .decimal(gap.start(), 3)
                .decimal(gap.end(), 3)
                .text(gap.cause())
                .end();
        csv.flush();
        totals.computeIfAbsent(new Kind(gap.scanner(), gap.cause()), any -> new DoubleSummaryStatistics())
                .accept(gap.end() - gap.start());
        if (gaps.size() < MOST_LISTED) {
            gaps.add(gap);
        }
    }

    List<Gap> gaps() {
        return gaps;
    }

    List<String> summary() {
        return totals.entrySet().stream()
                .map(total -> Text.format(
                        "scanner '%s' has %s of %.1f s%s (%s); see %s",
                        total.getKey().scanner,
                        total.getValue().getCount() == 1
                                ? "a gap"
                                : total.getValue().getCount() + " gaps",
                        total.getValue().getSum(),
                        total.getValue().getCount() == 1 ? "" : " in all",
                        total.getKey().cause,
                        FILE))
                .toList();
    }

    @Override
    public void close() {
        csv.close();
    }
}
