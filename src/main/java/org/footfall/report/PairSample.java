package org.footfall.report;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.footfall.io.Text;
import org.footfall.perception.coherence.IndicatorHistograms;
import org.footfall.perception.coherence.PairModel;
import org.footfall.perception.coherence.Preprocessor;
import org.footfall.track.Frame;
import org.footfall.track.Ticks;
import org.footfall.track.TrackSink;

/** The indicators of a run's pairs. Of a long run it takes short windows of time, spread evenly. */
final class PairSample {
    /** Of tracks; about 200,000 rows. */
    private static final long BYTES_WANTED = 9_000_000;

    private static final int WINDOW = 20;

    /** The preprocessing of a frame looks this many ticks back, and this many ahead. */
    private static final int BACK = 4;

    private static final int AHEAD = 2;

    private final RunData run;
    private final PairModel.Laws laws;
    private final IndicatorHistograms seen;
    private final Preprocessor preprocessor;

    /** One in this many windows is taken. */
    private final long stride;

    PairSample(RunData run) {
        this.run = run;
        laws = run.manifest().model().coherence().laws(run.manifest().side());
        seen = new IndicatorHistograms(1.5 * laws.apart().side());
        stride = 1
                + Optional.ofNullable(run.truest())
                                .map(Path::toFile)
                                .map(File::length)
                                .orElse(0L)
                        / BYTES_WANTED;
        TrackSink histograms = seen.sink(Objects.requireNonNullElse(run.truePairs(), run.pairs()));
        preprocessor = new Preprocessor(frame -> {
            if (stride == 1 || (phase(frame) >= BACK && phase(frame) < WINDOW - AHEAD)) {
                histograms.frame(frame);
            }
        });
    }

    /** Ticks since the last window began. */
    private long phase(Frame frame) {
        return Math.floorMod(frame.tick(), stride * WINDOW);
    }

    void add(Frame frame) {
        if (phase(frame) < WINDOW) {
            preprocessor.frame(frame);
        }
    }

    List<Picture> draw() {
        preprocessor.finish();
        return CoherenceCharts.draw(seen, laws);
    }

    /** Says whose word the classes are on, since a model's own verdicts agree with it by construction. */
    String caption() {
        String source = run.truePairs() == null
                ? "The pairs are sorted by this run's own verdicts, so a good fit here does not show that the verdicts are right."
                : run.truth() != null
                        ? "Measured on the simulator's true tracks and true pairs."
                        : "The pairs are sorted by the given labels.";
        return stride == 1
                ? source
                : Text.format(
                        "%s The charts take %s s in every %s s.",
                        source,
                        Text.number(Ticks.seconds(WINDOW - BACK - AHEAD)),
                        Text.number(Ticks.seconds(stride * WINDOW)));
    }
}
