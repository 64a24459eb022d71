package org.footfall.scenario;

import org.footfall.io.Setting;
import org.footfall.io.Text;

/** Limits how many parties all of a scenario's arrivals bring, before any is given a place. */
final class Attendance {
    private static final int MOST_PARTIES = 5_000_000;

    private Attendance() {}

    static void check(Setting arrivals, double duration) {
        double present = 0;
        double all = 0;
        for (Setting entry : arrivals.list()) {
            int count = entry.keys().contains(ArrivalKeys.COUNT.name()) && entry.has(ArrivalKeys.COUNT)
                    ? entry.read(ArrivalKeys.COUNT)
                    : 0;
            present += entry.keys().contains(ArrivalKeys.AREA.name()) ? count : 0;
            all += count
                    + (entry.keys().contains(ArrivalKeys.PER_MINUTE.name()) && entry.has(ArrivalKeys.PER_MINUTE)
                            ? entry.read(ArrivalKeys.PER_MINUTE).integral(duration) / 60
                            : 0);
        }
        if (!ArrivalKeys.PARTIES.holds(present)) {
            throw arrivals.error(Text.format(
                    "%.0f parties at the start are over the limit of %.0f", present, ArrivalKeys.PARTIES.most()));
        }
        if (all > MOST_PARTIES) {
            throw arrivals.error(Text.format(
                    "about %.0f parties in %s s are over the limit of %d", all, Text.number(duration), MOST_PARTIES));
        }
    }
}
