package org.footfall.analysis.scoring;

import org.footfall.track.Cadence;
import org.footfall.track.Resampler;
import org.footfall.track.Sample;
import org.footfall.track.Snapshot;
import org.footfall.track.TrackFile;

/**
 * Walks through the frames of a tracker, with the truth at each. A file has no row for a frame in which the tracker put
 * out nothing, so those frames are counted off at its interval: between its rows, before its first and after its last.
 */
final class TrackerFrames {
    private final Resampler truth;
    private final Resampler tracks;
    private final Cadence cadence;

    TrackerFrames(TrackFile truth, TrackFile tracks) {
        this.truth = truth.asTruth();
        this.tracks = tracks.asOutput();
        cadence = tracks.cadence();
    }

    void feed(TrackEvaluation evaluation, double until) {
        double time = nextWithAnybody(Double.NEGATIVE_INFINITY);
        while (Double.isFinite(time) && time <= until) {
            Snapshot bodies = truth.at(time);
            Snapshot found = tracks.at(time);
            evaluation.truth(bodies);
            evaluation.tracks(found);
            time = bodies.isEmpty() && found.isEmpty() ? nextWithAnybody(time) : next(time);
        }
    }

    private double next(double time) {
        double due = time + cadence.interval();
        double stamp = tracks.stampNear(due, time + cadence.interval() / 2, time + cadence.longestStep());
        return Double.isFinite(stamp) ? stamp : due;
    }

    /** Skips a stretch in which neither side has anybody. */
    private double nextWithAnybody(double time) {
        double body = truth.stampAfter(time);
        double track = tracks.stampAfter(time);
        if (track <= body) {
            return track;
        }
        double anchor = Double.isFinite(track) ? track : Double.isFinite(time) ? time : body;
        double frames = Math.ceil((body - Sample.SAME_TIME - anchor) / cadence.interval());
        double first = anchor + frames * cadence.interval();
        return first > time + cadence.interval() / 2 ? first : next(time);
    }
}
