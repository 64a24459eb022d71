package org.footfall.track;

import com.carrotsearch.hppc.IntLongHashMap;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * A track file of any length, as a stream in order of time. Opening it reads and checks all its rows once, and keeps them
 * in a temporary file, sorted if need be. It can then be played any number of times, in memory for those present.
 */
public final class TrackFile implements AutoCloseable {
    final Description description;

    private final SampleRows rows;
    private final Cadence cadence;
    private final double longestStep;
    private final double start;
    private final double end;

    /** Steps of up to {@code joined} seconds are no gap in this format. */
    TrackFile(SampleRows rows, Description description, Steps steps, double joined) {
        this.rows = rows;
        this.description = description;
        cadence = steps.cadence().joining(joined);
        longestStep = Math.max(joined, 1.5 * steps.usualInterval());
        start = steps.start;
        end = steps.end;
    }

    /** Reads footfall's CSV, an ETH or UCY obsmat, ATC's CSV, PedPy's text, or one of APT's MATLAB files. */
    public static TrackFile open(Path file, Scale scale) {
        return new TrackFormats(file, scale, false).read();
    }

    /** The same for a CSV file whose writer was killed, without its last line if that is not whole. */
    public static TrackFile openCutOff(Path file, Scale scale) {
        return new TrackFormats(file, scale, true).read();
    }

    public Ids ids() {
        return description.ids;
    }

    /** What was assumed in reading the file. */
    public List<String> notices() {
        return List.copyOf(description.notices);
    }

    public boolean hasKinds() {
        return description.hasKinds;
    }

    public boolean hasVisibility() {
        return description.hasVisibility;
    }

    public boolean isEmpty() {
        return start > end;
    }

    /** The time of the first sample, in seconds. */
    public double start() {
        return start;
    }

    /** The time of the last. */
    public double end() {
        return end;
    }

    public Cadence cadence() {
        return cadence;
    }

    /**
     * Gives the frames on the 0.1 s grid, each followed by the tracks that end there. Samples off the grid are
     * interpolated, and a gap of more than 1.5 times the file's usual interval, or than 0.15 s, stays a gap.
     */
    public void play(TrackSink sink) {
        IntLongHashMap lastTicks = new IntLongHashMap();
        onTicks(snapshot ->
                snapshot.present().forEach(sample -> lastTicks.put(sample.id(), Ticks.nearest(snapshot.time()))));
        Velocities velocities = new Velocities(frame -> {
            sink.frame(frame);
            frame.tracks().stream()
                    .filter(track -> lastTicks.get(track.id()) == frame.tick())
                    .forEach(track -> sink.ended(track.id()));
        });
        onTicks(velocities::add);
        velocities.finish();
    }

    void onTicks(Consumer<Snapshot> each) {
        Resampler.onTicks(rows.read(), Math.max(longestStep, Cadence.TICKS.longestStep()), each);
    }

    /** As a tracker's output: each sample stands for one of the tracker's intervals, and no gap is filled. */
    public Resampler asOutput() {
        return new Resampler(rows.read(), cadence.longestStep(), cadence.interval() / 2, cadence.tolerance());
    }

    /** As the truth: a body borders on the times, short of one interval, at which it may or may not have been there. */
    public Resampler asTruth() {
        return new Resampler(
                rows.read(),
                Math.max(longestStep, cadence.longestStep()),
                cadence.interval() - 2 * cadence.tolerance(),
                cadence.tolerance());
    }

    @Override
    public void close() {
        rows.close();
    }
}
