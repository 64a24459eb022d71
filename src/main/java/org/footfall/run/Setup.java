package org.footfall.run;

import java.time.Instant;
import org.footfall.recording.ScanRecorder;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.jspecify.annotations.Nullable;

/**
 * What perception is told besides its input.
 *
 * @param side of a square as large as the floor, in metres
 */
record Setup(@Nullable Site site, double side, RunOptions options) {
    /** {@code side} stands in where no scenario gives a floor. */
    static Setup of(@Nullable Scenario scenario, double side, RunOptions options) {
        return scenario == null
                ? new Setup(null, side, options)
                : new Setup(scenario.site(), scenario.site().side(), options);
    }

    /** Null unless the scans are wanted. */
    @Nullable
    ScanRecorder recorder(Rig rig, Instant start, boolean simulated) {
        return options.extras().contains(RunOptions.Extra.SCANS)
                ? new ScanRecorder(options.out(), rig, start, simulated)
                : null;
    }
}
