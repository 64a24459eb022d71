package org.footfall.run;

import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.footfall.classifier.ExternalClassifier;
import org.footfall.io.InputException;
import org.footfall.perception.CausalListener;
import org.footfall.perception.Methods;
import org.footfall.perception.Perception;
import org.footfall.perception.coherence.PairFinder;
import org.footfall.perception.interest.InterestFinder;
import org.footfall.perception.tracker.Tracker;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.health.HealthCheck;
import org.footfall.sensor.recording.ScanRecorder;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.track.Outlook;
import org.footfall.track.Pair;
import org.footfall.track.ResultSink;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/**
 * What perception is told besides its input.
 *
 * @param side of a square as large as the floor, in metres
 * @param hearer hears the causal results: the options' observer, and whatever the run adds
 */
record Setup(
        @Nullable Site site,
        double side,
        RunOptions options,
        @Nullable CausalListener hearer) implements Methods.Finders {
    Setup {
        if (options.model().classifier() != null && (options.details() || hearer != null)) {
            throw new InputException(
                    "--model " + options.model().name(),
                    "a classifier of your own works on finished tracks, so not live, nor with a controller, --stream or --details");
        }
    }

    /** {@code side} stands in where no scenario gives a floor. */
    static Setup of(@Nullable Scenario scenario, double side, RunOptions options) {
        return scenario == null
                ? new Setup(null, side, options, options.observer())
                : new Setup(scenario.site(), scenario.site().side(), options, options.observer());
    }

    Setup alsoHeardBy(CausalListener other) {
        return new Setup(site, side, options, hearer == null ? other : CausalListener.both(hearer, other));
    }

    /** Null unless pairs and interest are wanted without hindsight too. */
    @Nullable
    CausalListener listener() {
        return hearer == null && options.details() ? new CausalListener() {} : hearer;
    }

    boolean hasOwnClassifier() {
        return options.model().classifier() != null;
    }

    @Override
    public PairFinder pairs(Consumer<Pair> each) {
        return options.model().pairFinder(side, each);
    }

    @Override
    public InterestFinder interest(boolean hindsight, boolean detailed, Consumer<Outlook> each) {
        return options.model().interestFinder(site, hindsight, detailed, each);
    }

    Methods methods() {
        return new Methods(site, hasOwnClassifier() ? null : this, options.details(), options.parallel());
    }

    Perception perception(Rig rig, HealthCheck health, Perception.Outputs outputs) {
        // An observer is promised the run's own thread, and a controller acts on what it has just heard.
        return new Perception(rig, methods(), health, outputs, options.parallel() && hearer == null);
    }

    /** The finished results go into a run's folder, and the causal ones into a folder in it. */
    Perception.Outputs outputs(RunFolder folder, ResultSink finished, ResultSink causal, @Nullable PointFile points) {
        return new Perception.Outputs(
                folder.path(), finished, folder.makeFolder(RunFolder.CAUSAL), causal, listener(), shownTo(points));
    }

    static Tracker.Witness shownTo(@Nullable PointFile points) {
        return new Tracker.Witness() {
            @Override
            public void saw(long tick, List<Scan> scans, double[] foregroundX, double[] foregroundY) {
                if (points != null) {
                    points.write(tick, scans, foregroundX, foregroundY);
                }
            }
        };
    }

    /** Null unless scan points are wanted for the replay. */
    @Nullable
    PointFile points(Rig rig) {
        return options.extras().contains(RunOptions.Extra.POINTS) ? new PointFile(options.out(), rig) : null;
    }

    /** Null unless the scans are wanted. */
    @Nullable
    ScanRecorder recorder(Rig rig, Instant start, boolean simulated) {
        return options.extras().contains(RunOptions.Extra.SCANS)
                ? new ScanRecorder(options.out(), rig, start, simulated)
                : null;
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
