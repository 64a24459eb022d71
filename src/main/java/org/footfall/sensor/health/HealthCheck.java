package org.footfall.sensor.health;

import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.footfall.scan.Gap;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.jspecify.annotations.Nullable;

/** Turns the times in which scanners are silent, frozen or covered into gaps, as they happen. It uses no later scan. */
public final class HealthCheck {
    /** Hears of each gap twice. */
    public interface Listener {
        default void opened(Gap gap) {}

        /** The scanner sees again, or else the run is over. */
        default void closed(Gap gap, boolean seesAgain) {}
    }

    private final List<ScannerHealth> scanners;
    private final List<ScannerHealth> expected;

    /** {@code isExpected} says which of the rig's scanners should send scans. */
    public HealthCheck(Rig rig, IntPredicate isExpected, Listener listener) {
        scanners = rig.scanners().stream()
                .map(scanner -> new ScannerHealth(scanner.id(), listener))
                .toList();
        expected = IntStream.range(0, scanners.size())
                .filter(isExpected)
                .mapToObj(scanners::get)
                .toList();
    }

    /** What perception should have of a scan: nothing of a repeated one, and of a covered one only the free beams. */
    public @Nullable Scan check(Scan scan) {
        return scanners.get(scan.scanner()).check(scan);
    }

    /** Notes what a scanner's driver says is wrong, or that nothing is. */
    public void report(int scanner, @Nullable String trouble) {
        scanners.get(scanner).report(trouble);
    }

    /** Says that all scans before a time have come, and gives the gaps that are open then. */
    public List<Gap> advanceTo(double time) {
        expected.forEach(scanner -> scanner.advanceTo(time, false));
        return expected.stream()
                .map(scanner -> scanner.gap(time))
                .filter(Objects::nonNull)
                .toList();
    }

    public void finish(double time) {
        for (ScannerHealth scanner : expected) {
            scanner.advanceTo(time, true);
            scanner.close(time, false);
        }
    }
}
