package org.footfall.run;

import java.time.Instant;
import org.footfall.classifier.ExternalClassifier;
import org.footfall.io.InputException;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.recording.ScanRecorder;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/**
 * What perception is told besides its input.
 *
 * @param side of a square as large as the floor, in metres
 */
record Setup(@Nullable Site site, double side, RunOptions options) {
    Setup {
        if (options.model().classifier() != null && options.wantsCausalAnalysis()) {
            throw new InputException(
                    "--model " + options.model().name(),
                    "a classifier of your own works on finished tracks, so not live, nor with a controller, --stream or --details");
        }
    }

    /** {@code side} stands in where no scenario gives a floor. */
    static Setup of(@Nullable Scenario scenario, double side, RunOptions options) {
        return scenario == null
                ? new Setup(null, side, options)
                : new Setup(scenario.site(), scenario.site().side(), options);
    }

    Setup alsoHeardBy(Observer other) {
        return new Setup(
                site,
                side,
                options.withObserver(options.observer() == null ? other : Observer.both(options.observer(), other)));
    }

    /** Null unless the scans are wanted. */
    @Nullable
    ScanRecorder recorder(Rig rig, Instant start, boolean simulated) {
        return options.extras().contains(RunOptions.Extra.SCANS)
                ? new ScanRecorder(options.out(), rig, start, simulated)
                : null;
    }

    /** The work on a run's finished tracks, where there is no truth. */
    void conclude(RunFolder folder) {
        classify(folder);
        folder.tables().visits(folder.path(), site);
    }

    /** Runs a user's own classifier, if the model has one. */
    void classify(RunFolder folder) {
        ExternalClassifier classifier = options.model().classifier();
        if (classifier != null) {
            folder.file(TrackWriter.FILE).ifPresent(tracks -> classifier.classify(tracks, site, folder.path()));
            folder.file(RunFolder.ON_TRUE_TRACKS)
                    .ifPresent(ideal -> classifier.classifyDisguised(
                            folder.path().resolve(RunFolder.TRUTH).resolve(TrackWriter.FILE), site, ideal));
        }
    }
}
