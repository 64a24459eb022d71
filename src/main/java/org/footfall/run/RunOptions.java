package org.footfall.run;

import java.nio.file.Path;

/**
 * What every kind of run needs to know.
 *
 * @param out a folder that is new or empty
 */
public record RunOptions(Path out, Model model, Progress progress) {
    /** Hears how far a run has got, in seconds of its input, and says whether it is to go on. */
    public interface Progress {
        boolean reached(double seconds, double total);
    }

    public static RunOptions into(Path out) {
        return new RunOptions(out, Model.DEFAULT, (seconds, total) -> true);
    }

    public RunOptions with(Model other) {
        return new RunOptions(out, other, progress);
    }

    public RunOptions with(Progress other) {
        return new RunOptions(out, model, other);
    }
}
