package org.footfall.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.track.InterestFile;
import org.footfall.track.InterestRows;
import org.footfall.track.Scale;
import org.footfall.track.Ticks;
import org.footfall.track.TrackFile;
import org.footfall.track.TrackTable;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** The open files of one scoring, and the span that all of them hold. */
final class ScoredFiles implements AutoCloseable {
    private final List<Runnable> closers = new ArrayList<>();
    private final List<Path> leftOut = new ArrayList<>();
    private double cut = Double.POSITIVE_INFINITY;

    TrackFile tracks(ScoredFolder folder, Scale scale) {
        TrackFile tracks = opened(folder, scale);
        if (folder.cutOff() && tracks.isEmpty()) {
            throw new InputException(
                    TrackTable.fileOf(folder.path()),
                    "the run did not finish, and wrote no tracks here before it ended; there is nothing to score");
        }
        holds(folder, TrackWriter.FILE, tracks.isEmpty(), tracks.end());
        return tracks;
    }

    @Nullable
    TrackFile tracksIfAny(ScoredFolder folder) {
        if (!folder.has(TrackWriter.FILE)) {
            return null;
        }
        TrackFile tracks = opened(folder, Scale.UNSTATED);
        return holds(folder, TrackWriter.FILE, tracks.isEmpty(), tracks.end()) ? tracks : null;
    }

    private TrackFile opened(ScoredFolder folder, Scale scale) {
        TrackFile tracks = folder.tracks(scale);
        closers.add(tracks::close);
        return tracks;
    }

    @Nullable
    InterestRows interestIfAny(ScoredFolder folder, TrackFile about) {
        InterestRows interest = folder.interest(about);
        if (interest == null) {
            return null;
        }
        closers.add(interest::close);
        return holds(folder, InterestFile.FILE, interest.isEmpty(), interest.end()) ? interest : null;
    }

    /** Notes where a file that was cut off ends, and says whether it can be scored. */
    private boolean holds(ScoredFolder folder, String name, boolean empty, double end) {
        if (folder.cutOff() && empty) {
            leftOut.add(folder.path().resolve(name));
            return false;
        }
        cut = folder.cutOff() ? Math.min(cut, end) : cut;
        return true;
    }

    /** The last time that counts. The tick on which a file was cut may lack rows, so it is left out. */
    double until() {
        return cut - Ticks.SECONDS / 2;
    }

    /** The last whole tick, in seconds; null unless a file was cut off. */
    @Nullable
    Double lastTick() {
        return Double.isFinite(cut) ? Ticks.seconds(Ticks.nearest(cut) - 1) : null;
    }

    List<String> notices() {
        List<String> notices = new ArrayList<>();
        Double last = lastTick();
        if (last != null) {
            notices.add("the run is incomplete, so only the span that all its files hold was scored, up to "
                    + Text.number(last) + " s. Pairs were not scored, since a run writes them late");
        }
        leftOut.forEach(file -> notices.add(file + " has no rows, and was not scored"));
        return notices;
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
    }
}
