package org.footfall.track;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.footfall.io.Bounds;
import org.footfall.io.CsvReader;
import org.footfall.io.Input;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.math.Plane;

/** Reads a track file, and refuses one that cannot be in metres and seconds. */
final class TrackReader {
    /** The bound admits map projections. */
    private static final Bounds COORDINATE = new Bounds(-1e7, 1e7);

    private static final double MOST_INTERVAL = 5;
    private static final double MOST_MEDIAN_SPEED = 10;
    private static final double LEAST_PLAUSIBLE_SPEED = 0.3;

    private final Path file;
    private final Samples samples = new Samples();
    private final IntArrayList lines = new IntArrayList();
    private final DoubleArrayList gaps = new DoubleArrayList();
    private final DoubleArrayList speeds = new DoubleArrayList();

    TrackReader(Path file) {
        this.file = file;
    }

    TrackTable read() {
        try (CsvReader csv = new CsvReader(file, "time", "id", "x", "y")) {
            readRows(csv);
        }
        return table();
    }

    /** The text of the Jülich archive and of PedPy: white space between values, and comments after #. */
    TrackTable readFrames(double frameRate, double unit) {
        samples.hasKinds = false;
        try (BufferedReader text = Input.text(file)) {
            int number = 0;
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                number++;
                if (!line.isBlank() && !line.strip().startsWith("#")) {
                    addFrame(line, number, frameRate, unit);
                }
            }
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
        return table();
    }

    private void addFrame(String line, int number, double frameRate, double unit) {
        double[] cells = Pattern.compile("\\s+")
                .splitAsStream(line.strip())
                .limit(4)
                .mapToDouble(cell -> NumberUtils.toDouble(cell, Double.NaN))
                .toArray();
        if (cells.length < 4 || !Arrays.stream(cells).allMatch(cell -> Math.abs(cell) < 1e9)) {
            throw new InputException(file + ":" + number, "expected the numbers id, frame, x and y");
        }
        samples.add(cells[1] / frameRate, (int) cells[0], cells[2] * unit, cells[3] * unit, Kind.PERSON);
        lines.add(number);
    }

    private TrackTable table() {
        int[] order = samples.order();
        for (int k = 1; k < order.length; k++) {
            if (samples.id.get(order[k - 1]) == samples.id.get(order[k])) {
                noteStep(order[k - 1], order[k]);
            }
        }
        double interval = quantile(gaps, 50, Ticks.SECONDS);
        checkUnits(interval);
        return new TrackTable(samples, order, 1.5 * Math.max(interval, Ticks.SECONDS));
    }

    private void readRows(CsvReader csv) {
        int time = csv.column("time");
        int id = csv.column("id");
        int x = csv.column("x");
        int y = csv.column("y");
        int kind = csv.column("kind");
        int visible = csv.column("visible");
        samples.hasKinds = kind >= 0;
        samples.hasVisibility = visible >= 0;
        while (csv.next()) {
            samples.hidden.set(lines.size(), visible >= 0 && csv.number(visible, Bounds.SHARE) == 0);
            samples.add(
                    csv.number(time, Ticks.TIME),
                    csv.integer(id),
                    csv.number(x, COORDINATE),
                    csv.number(y, COORDINATE),
                    csv.text(kind).isEmpty() ? Kind.PERSON : csv.choice(kind, Kind.class));
            lines.add(csv.line());
        }
    }

    private void noteStep(int from, int to) {
        double gap = samples.time.get(to) - samples.time.get(from);
        double distance =
                Plane.length(samples.x.get(to) - samples.x.get(from), samples.y.get(to) - samples.y.get(from));
        if (gap > 0) {
            gaps.add(gap);
            speeds.add(distance / gap);
        } else if (distance > 0) {
            throw new InputException(
                    file + ":" + lines.get(to),
                    "track " + samples.id.get(to) + " is in another place at the same time, on line "
                            + lines.get(from));
        }
    }

    private void checkUnits(double interval) {
        double typical = quantile(speeds, 50, 0);
        if (typical > MOST_MEDIAN_SPEED) {
            throw new InputException(
                    file,
                    Text.format(
                            "the median speed is %.0f m/s; x and y must be in metres, and time in seconds", typical));
        }
        double brisk = quantile(speeds, 95, 0);
        if (interval > MOST_INTERVAL || (interval >= 1 && brisk > 0 && brisk < LEAST_PLAUSIBLE_SPEED)) {
            throw new InputException(
                    file,
                    Text.format(
                            "samples are %s apart, and hardly anybody is faster than %s m/s; time must be in seconds, not"
                                    + " frames or milliseconds, with a sample at least every %s s",
                            Text.number(interval), Text.number(brisk), Text.number(MOST_INTERVAL)));
        }
    }

    private static double quantile(DoubleArrayList values, double percent, double fallback) {
        return values.isEmpty() ? fallback : new Percentile().evaluate(values.buffer, 0, values.size(), percent);
    }
}
