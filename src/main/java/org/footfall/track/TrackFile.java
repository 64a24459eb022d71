package org.footfall.track;

import com.carrotsearch.hppc.IntLongHashMap;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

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
    private @Nullable Survey survey;

    /** Of the tracks on the grid. For samples that lie off it, it takes a pass of its own. */
    private record Survey(IntLongHashMap lastTicks, Envelope extent) {
        void add(Snapshot snapshot) {
            long tick = Ticks.nearest(snapshot.time());
            for (Sample sample : snapshot.present()) {
                lastTicks.put(sample.id(), tick);
                extent.expandToInclude(sample.x(), sample.y());
            }
        }
    }

    /** Steps of up to {@code joined} seconds are no gap in this format. */
    TrackFile(SampleRows rows, Description description, Steps steps, double joined) {
        this.rows = rows;
        this.description = description;
        cadence = steps.cadence().joining(joined);
        longestStep = Math.max(joined, 1.5 * steps.usualInterval());
        start = steps.start;
        end = steps.end;
        survey = steps.areOnGrid() ? new Survey(steps.lastTicks(), steps.extent) : null;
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
        play(sink, tick -> true);
    }

    /** Asks before each frame whether to go on. If not, it gives nothing more, and leaves the tracks present unended. */
    public void play(TrackSink sink, LongPredicate goOn) {
        IntLongHashMap lastTicks = survey().lastTicks;
        Velocities frames = new Velocities(onTicks());
        for (Frame frame = frames.next(); frame != null && goOn.test(frame.tick()); frame = frames.next()) {
            sink.frame(frame);
            for (Track track : frame.tracks()) {
                if (lastTicks.get(track.id()) == frame.tick()) {
                    sink.ended(track.id());
                }
            }
        }
    }

    /** The bounding box of the tracks on the grid. */
    public Envelope extent() {
        return new Envelope(survey().extent);
    }

    /** The side of a square as large as that box. */
    public double side() {
        return Math.sqrt(extent().getArea());
    }

    private Survey survey() {
        if (survey == null) {
            survey = new Survey(new IntLongHashMap(), new Envelope());
            onTicks().forEachRemaining(survey::add);
        }
        return survey;
    }

    Iterator<Snapshot> onTicks() {
        return Resampler.onTicks(rows.read(), Math.max(longestStep, Cadence.TICKS.longestStep()));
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
