package org.footfall.run;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What every kind of run needs to know.
 *
 * @param out a folder that is new or empty
 * @param notices hears at once what the user should know, such as a device that drops out
 * @param parallel whether the stages of the run get threads of their own, which changes no result
 */
public record RunOptions(
        Path out,
        Model model,
        Progress progress,
        Set<Extra> extras,
        @Nullable Observer observer,
        Consumer<String> notices,
        boolean parallel) {
    /** Hears how far a run has got, in seconds of its input, and says whether it is to go on. The total may be infinite. */
    public interface Progress {
        boolean reached(double seconds, double total);
    }

    /** Files that are written only on request. */
    public enum Extra {
        /** The whole distribution of interest, the predictions and the running verdicts. */
        DETAILS,
        /** The scans of a simulated or live run. */
        SCANS,
        /** A thinned sample of scan points for the report's replay. It is there unless it is taken out. */
        POINTS
    }

    public static RunOptions into(Path out) {
        return new RunOptions(
                out,
                Model.DEFAULT,
                (seconds, total) -> true,
                Set.of(Extra.POINTS),
                null,
                notice -> {},
                Runtime.getRuntime().availableProcessors() > 1);
    }

    public RunOptions with(Model other) {
        return new RunOptions(out, other, progress, extras, observer, notices, parallel);
    }

    public RunOptions with(Progress other) {
        return new RunOptions(out, model, other, extras, observer, notices, parallel);
    }

    public RunOptions with(Extra extra) {
        Set<Extra> more = EnumSet.of(extra);
        more.addAll(extras);
        return new RunOptions(out, model, progress, more, observer, notices, parallel);
    }

    /** For one of many runs, which nobody will watch, on one thread. */
    public static RunOptions plainInto(Path out) {
        return new RunOptions(
                out,
                Model.DEFAULT,
                (seconds, total) -> !Thread.currentThread().isInterrupted(),
                Set.of(),
                null,
                notice -> {},
                false);
    }

    public RunOptions withObserver(Observer other) {
        return new RunOptions(out, model, progress, extras, other, notices, parallel);
    }

    public RunOptions withNotices(Consumer<String> other) {
        return new RunOptions(out, model, progress, extras, observer, other, parallel);
    }

    boolean details() {
        return extras.contains(Extra.DETAILS);
    }
}
