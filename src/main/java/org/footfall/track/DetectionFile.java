package org.footfall.track;

import com.carrotsearch.hppc.DoubleArrayList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.footfall.io.Bounds;
import org.footfall.io.CsvReader;
import org.footfall.io.InputException;
import org.footfall.io.SortedRows;
import org.footfall.io.Text;
import org.footfall.io.Units;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.locationtech.jts.geom.Envelope;

/** A CSV file of a detector's points, of any length. Opening it checks all rows, and keeps them sorted in a temporary file. */
public final class DetectionFile implements AutoCloseable {
    /** Rows whose times differ by less than this many seconds are one frame. */
    private static final double SAME_FRAME = 0.005;

    private static final double LONGEST_INTERVAL = 0.55;

    /** The usual interval and step are those of this many first frames and detections. */
    private static final int FIRST_LOOK = 2000;

    /** No person goes further than this from one frame to the next, and no more than so many fit within this radius. */
    private static final double LONGEST_STEP = 2;

    private static final int MOST_TOGETHER = 30;
    private static final double TOGETHER = 0.5;

    private final Path file;

    /** The columns are time, x, y, confidence and the line. */
    private final SortedRows rows = new SortedRows(5);

    private final Envelope extent = new Envelope();
    private final CellList cells = new CellList(TOGETHER);
    private final DoubleArrayList intervals = new DoubleArrayList();
    private final List<Detection> firstRows = new ArrayList<>();
    private double start = Double.NaN;
    private double end;

    public DetectionFile(Path file, Scale scale) {
        this.file = file;
        try {
            read(scale);
            play(this::survey);
            check();
        } catch (RuntimeException e) {
            rows.close();
            throw e;
        }
    }

    private void read(Scale scale) {
        try (CsvReader csv = new CsvReader(file, "time", "x", "y")) {
            Clock clock = Clock.of(csv, scale.frameRate());
            double unitOfX = Objects.requireNonNullElse(csv.unit("x", Units.OF_LENGTH, scale.unit(), "--unit"), 1.0);
            double unitOfY = Objects.requireNonNullElse(csv.unit("y", Units.OF_LENGTH, scale.unit(), "--unit"), 1.0);
            int x = csv.column("x");
            int y = csv.column("y");
            int confidence = csv.column("confidence");
            csv.forEachRow(() -> rows.add(
                    SampleRows.ordered(Double.doubleToRawLongBits(seconds(csv, clock) + 0.0)),
                    Double.doubleToRawLongBits(csv.number(x, TrackReader.COORDINATE) * unitOfX),
                    Double.doubleToRawLongBits(csv.number(y, TrackReader.COORDINATE) * unitOfY),
                    Double.doubleToRawLongBits(csv.isEmpty(confidence) ? 1 : csv.number(confidence, Bounds.SHARE)),
                    csv.line()));
        }
    }

    private static double seconds(CsvReader csv, Clock clock) {
        double seconds = clock.seconds();
        if (!Ticks.TIME.holds(seconds)) {
            throw csv.error("the time is out of range");
        }
        return seconds;
    }

    private boolean survey(List<Detection> frame) {
        double time = frame.get(0).time();
        if (Double.isNaN(start)) {
            start = time;
        } else if (intervals.size() < FIRST_LOOK) {
            intervals.add(time - end);
        }
        end = time;
        cells.rebuild(frame, Detection::x, Detection::y);
        for (Detection detection : frame) {
            extent.expandToInclude(detection.x(), detection.y());
            if (firstRows.size() < FIRST_LOOK) {
                firstRows.add(detection);
            }
            if (cells.near(detection.x(), detection.y(), TOGETHER) > MOST_TOGETHER) {
                throw new InputException(
                        file,
                        Text.format(
                                "at %s s, over %d detections lie within %.1f m of (%.2f, %.2f); a row must be one person, in metres",
                                Text.number(time), MOST_TOGETHER, TOGETHER, detection.x(), detection.y()));
            }
        }
        return true;
    }

    private void check() {
        if (intervals.isEmpty()) {
            throw new InputException(
                    file,
                    Double.isNaN(start) ? "there are no detections under the header" : "all detections have one time");
        }
        if (interval() > LONGEST_INTERVAL) {
            throw new InputException(
                    file,
                    "the frames are " + Text.number(interval())
                            + " s apart, and tracking needs two a second; if the times count frames or milliseconds, give --frame-rate");
        }
        double step = new Median()
                .evaluate(firstRows.stream()
                        .mapToDouble(this::step)
                        .filter(Double::isFinite)
                        .toArray());
        if (step > LONGEST_STEP) {
            throw new InputException(
                    file,
                    Text.format(
                            "a detection is usually %.0f m from the nearest one just before; if the places are not in metres, give --unit",
                            step));
        }
    }

    private double step(Detection later) {
        double least = Double.POSITIVE_INFINITY;
        for (Detection earlier : firstRows) {
            double age = later.time() - earlier.time();
            if (age >= SAME_FRAME && age <= LONGEST_INTERVAL) {
                least = Math.min(least, Plane.length(later.x() - earlier.x(), later.y() - earlier.y()));
            }
        }
        return least;
    }

    /** The usual seconds from one frame to the next. */
    public double interval() {
        return new Median().evaluate(intervals.toArray());
    }

    public double start() {
        return start;
    }

    public double end() {
        return end;
    }

    /** The side of a square as large as the box round all detections. */
    public double side() {
        return Math.sqrt(extent.getArea());
    }

    /** Gives the frames in order of time, for as long as the taker says yes. */
    public void play(Predicate<List<Detection>> taker) {
        SortedRows.Cursor row = rows.read();
        boolean more = row.next();
        while (more) {
            List<Detection> frame = new ArrayList<>();
            for (double first = time(row); more && time(row) - first < SAME_FRAME; more = row.next()) {
                frame.add(new Detection(first, row.getDouble(1), row.getDouble(2), row.getDouble(3)));
            }
            frame.sort(Comparator.comparingDouble(Detection::x).thenComparingDouble(Detection::y));
            more &= taker.test(frame);
        }
    }

    private static double time(SortedRows.Cursor row) {
        return Double.longBitsToDouble(SampleRows.ordered(row.get(0)));
    }

    @Override
    public void close() {
        rows.close();
    }
}
