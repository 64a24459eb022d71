package org.footfall.run;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What every kind of run needs to know.
 *
 * @param out a folder that is new or empty
 * @param details whether the whole distribution of interest, the predictions and the running verdicts are written
 */
public record RunOptions(
        Path out,
        Model model,
        Progress progress,
        boolean details,
        @Nullable Observer observer) {
    /** Hears how far a run has got, in seconds of its input, and says whether it is to go on. */
    public interface Progress {
        boolean reached(double seconds, double total);
    }

    public static RunOptions into(Path out) {
        return new RunOptions(out, Model.DEFAULT, (seconds, total) -> true, false, null);
    }

    public RunOptions with(Model other) {
        return new RunOptions(out, other, progress, details, observer);
    }

    public RunOptions with(Progress other) {
        return new RunOptions(out, model, other, details, observer);
    }

    public RunOptions withDetails(boolean wanted) {
        return new RunOptions(out, model, progress, wanted, observer);
    }

    public RunOptions withObserver(Observer other) {
        return new RunOptions(out, model, progress, details, other);
    }

    boolean wantsCommentary() {
        return details || observer != null;
    }
}
