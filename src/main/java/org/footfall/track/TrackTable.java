package org.footfall.track;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.cursors.IntCursor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.footfall.math.CellList;
import org.footfall.math.Point;
import org.locationtech.jts.geom.Envelope;

/**
 * A whole track file on the 0.1 s grid, in columns, sorted by tick and then id. Samples off the grid are interpolated.
 * A gap of more than 1.5 times the file's usual interval stays a gap.
 */
public final class TrackTable {
    private static final Kind[] KINDS = Kind.values();

    final Description description;

    private final long[] tick;
    private final int[] id;
    private final double[] x;
    private final double[] y;
    private final byte[] kind;
    private final BitSet hidden = new BitSet();

    /** Each track's rows are stored together, in order of time. These list them by tick instead. */
    private final int[] byTick;

    private final LongArrayList frameTicks;
    private final IntArrayList frameStarts;
    private final SortedMap<Integer, Span> spans = new TreeMap<>();

    /** The rows of one track, {@code from} inclusive and {@code to} exclusive, in order of time. */
    public record Span(int from, int to) {
        public int size() {
            return to - from;
        }
    }

    /** Reads footfall's CSV, an ETH or UCY obsmat, ATC's CSV, PedPy's text, or one of APT's MATLAB files. */
    public static TrackTable read(Path file) {
        return read(file, Scale.UNSTATED);
    }

    public static TrackTable read(Path file, Scale scale) {
        try (TrackFile tracks = TrackFile.open(file, scale)) {
            TrackColumns rows = new TrackColumns();
            tracks.onTicks().forEachRemaining(rows::add);
            return new TrackTable(rows, tracks.description);
        }
    }

    TrackTable(TrackColumns rows, Description description) {
        this.description = description;
        frameTicks = rows.frameTicks;
        frameStarts = rows.frameStarts;
        int size = rows.id.size();
        tick = new long[size];
        id = new int[size];
        x = new double[size];
        y = new double[size];
        kind = new byte[size];
        byTick = new int[size];
        IntIntHashMap nextRow = makeSpans(rows.id);
        for (int frame = 0; frame < frameTicks.size(); frame++) {
            for (int k = frameStarts.get(frame); k < frameStarts.get(frame + 1); k++) {
                int row = nextRow.addTo(rows.id.get(k), 1) - 1;
                byTick[k] = row;
                tick[row] = frameTicks.get(frame);
                id[row] = rows.id.get(k);
                x[row] = rows.x.get(k);
                y[row] = rows.y.get(k);
                kind[row] = rows.kind.get(k);
                hidden.set(row, rows.hidden.get(k));
            }
        }
    }

    /** Gives the first row of each track. */
    private IntIntHashMap makeSpans(IntArrayList ids) {
        IntIntHashMap counts = new IntIntHashMap();
        for (IntCursor track : ids) {
            counts.addTo(track.value, 1);
        }
        IntIntHashMap firstRows = new IntIntHashMap();
        int from = 0;
        for (int track : Arrays.stream(counts.keys().toArray()).sorted().toArray()) {
            firstRows.put(track, from);
            spans.put(track, new Span(from, from + counts.get(track)));
            from += counts.get(track);
        }
        return firstRows;
    }

    public int size() {
        return id.length;
    }

    public long tick(int row) {
        return tick[row];
    }

    public int id(int row) {
        return id[row];
    }

    public double x(int row) {
        return x[row];
    }

    public double y(int row) {
        return y[row];
    }

    public Point position(int row) {
        return new Point(x(row), y(row));
    }

    public Kind kind(int row) {
        return KINDS[kind[row]];
    }

    public boolean isVisible(int row) {
        return !hidden.get(row);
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

    /** Each track's rows, by id. */
    public SortedMap<Integer, Span> spans() {
        return Collections.unmodifiableSortedMap(spans);
    }

    /** The row of a track at a tick, or a negative number. */
    public int row(int track, long at) {
        Span span = spans.get(track);
        return span == null ? -1 : Arrays.binarySearch(tick, span.from(), span.to(), at);
    }

    /** The kind that most rows of a track have. */
    public Kind usualKind(int track) {
        Span span = Objects.requireNonNull(spans.get(track));
        return Collections.max(
                List.of(KINDS),
                Comparator.comparingLong(sort -> IntStream.range(span.from(), span.to())
                        .filter(row -> kind(row) == sort)
                        .count()));
    }

    /** When a track exists; never, if the table does not have it. */
    public Presence presence(int track) {
        Presence presence = new Presence();
        Span span = spans.getOrDefault(track, new Span(0, 0));
        IntStream.range(span.from(), span.to()).forEach(row -> presence.add(tick(row)));
        return presence;
    }

    public void play(TrackSink sink) {
        Arrays.stream(ticks()).forEach(at -> play(at, sink));
    }

    /** Gives the frame at a tick, and then the tracks that end there. */
    public void play(long at, TrackSink sink) {
        sink.frame(frame(at));
        for (int row : rowsAt(at)) {
            if (row + 1 == size() || id(row + 1) != id(row)) {
                sink.ended(id(row));
            }
        }
    }

    /** The ticks on which anybody exists, in order. */
    public long[] ticks() {
        return frameTicks.toArray();
    }

    /** The rows at a tick, in order of id. */
    public int[] rowsAt(long at) {
        int frame = Arrays.binarySearch(frameTicks.buffer, 0, frameTicks.size(), at);
        return frame < 0 ? new int[0] : Arrays.copyOfRange(byTick, frameStarts.get(frame), frameStarts.get(frame + 1));
    }

    /** Fills a cell list with the places of some rows. */
    public void index(int[] rows, CellList cells) {
        double[] xs = new double[rows.length];
        double[] ys = new double[rows.length];
        for (int k = 0; k < rows.length; k++) {
            xs[k] = x(rows[k]);
            ys[k] = y(rows[k]);
        }
        cells.rebuild(xs, ys, rows.length);
    }

    /** The tracks at a tick, with velocities from the rows on either side. */
    public Frame frame(long at) {
        return new Frame(at, Arrays.stream(rowsAt(at)).mapToObj(this::track).toList());
    }

    public Track track(int row) {
        return Velocities.track(
                follows(row) ? sample(row - 1) : null, sample(row), follows(row + 1) ? sample(row + 1) : null);
    }

    private Sample sample(int row) {
        return new Sample(Ticks.seconds(tick(row)), id(row), x(row), y(row), kind(row), isVisible(row));
    }

    private boolean follows(int row) {
        return row > 0 && row < size() && id(row) == id(row - 1) && tick(row) == tick(row - 1) + 1;
    }

    /** The side of a square as large as the tracks' bounding box. */
    public double side() {
        return Math.sqrt(extent().getArea());
    }

    public Envelope extent() {
        Envelope extent = new Envelope();
        for (int row = 0; row < size(); row++) {
            extent.expandToInclude(x(row), y(row));
        }
        return extent;
    }

    /** A track file, and the one beside it that is read with it. */
    public static List<Path> sources(Path file) {
        return AptFiles.isOne(file) ? List.of(file, AptFiles.labelsOf(file)) : List.of(file);
    }

    /** A file itself, or the tracks of a folder. */
    public static Path fileOf(Path path) {
        return Files.isDirectory(path) ? path.resolve(TrackWriter.FILE) : path;
    }
}
