package org.footfall.report;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import org.footfall.io.CsvReader;
import org.footfall.io.Text;
import org.footfall.scan.Gap;

/** The times in which scanners were out: the sums for each scanner, and the longest gaps. */
final class Gaps {
    static final String FILE = "gaps.csv";

    private static final int MOST_IN_REPLAY = 5000;
    private static final int MOST_LISTED = 20;
    private static final Comparator<Gap> BY_LENGTH = Comparator.comparingDouble(gap -> gap.end() - gap.start());
    private static final Comparator<Gap> BY_START = Comparator.comparingDouble(Gap::start);

    private final PriorityQueue<Gap> longest = new PriorityQueue<>(BY_LENGTH);
    private final Map<String, DoubleSummaryStatistics> lengths = new LinkedHashMap<>();
    private int count;

    void read(Path file) {
        try (CsvReader csv = new CsvReader(file, "scanner", "start", "end", "cause")) {
            csv.forEachRow(() -> add(new Gap(
                    csv.text(csv.column("scanner")),
                    csv.number(csv.column("start"), RunData.ANY),
                    csv.number(csv.column("end"), RunData.ANY),
                    csv.text(csv.column("cause")))));
        }
    }

    private void add(Gap gap) {
        lengths.computeIfAbsent(gap.scanner(), any -> new DoubleSummaryStatistics())
                .accept(gap.end() - gap.start());
        longest.add(gap);
        if (++count > MOST_IN_REPLAY) {
            longest.remove();
        }
    }

    private List<Gap> longest(int most) {
        return longest.stream()
                .sorted(BY_LENGTH.reversed())
                .limit(most)
                .sorted(BY_START)
                .toList();
    }

    List<Gap> inReplay() {
        return longest(MOST_IN_REPLAY);
    }

    Optional<String> note() {
        return count <= MOST_IN_REPLAY
                ? Optional.empty()
                : Optional.of(Text.format("Only the longest %,d of the %,d gaps are marked.", MOST_IN_REPLAY, count));
    }

    Findings.Passage list() {
        return new Findings.Passage(
                count <= MOST_LISTED
                        ? "When the scanners were out"
                        : Text.format("When the scanners were out: the longest %d of %,d gaps", MOST_LISTED, count),
                longest(MOST_LISTED).stream()
                        .map(gap -> new Findings.Statement(Text.format(
                                "Scanner '%s', from %.1f s to %.1f s: %s.",
                                gap.scanner(), gap.start(), gap.end(), gap.cause())))
                        .toList());
    }

    Table sums(double duration) {
        Table table = new Table("Gaps of each scanner");
        lengths.forEach((scanner, seconds) -> {
            table.put(scanner, "gaps", (double) seconds.getCount(), 0);
            table.put(scanner, "longest, s", seconds.getMax(), 1);
            table.put(scanner, "in all, s", seconds.getSum(), 1);
            table.put(scanner, "% of the run", duration > 0 ? 100 * seconds.getSum() / duration : Double.NaN, 1);
        });
        return table;
    }
}
