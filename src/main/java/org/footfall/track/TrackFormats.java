package org.footfall.track;

import com.carrotsearch.hppc.DoubleArrayList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.footfall.io.Bounds;
import org.footfall.io.CsvReader;
import org.footfall.io.InputException;
import org.footfall.io.NumberRows;
import org.footfall.io.Text;
import org.footfall.io.Units;
import org.footfall.math.Plane;
import org.jspecify.annotations.Nullable;

/** Tells the formats of track files apart, and reads each in metres and seconds. */
final class TrackFormats {
    private static final double MILLIMETRE = 0.001;

    /** ETH and UCY have a sample this often, whatever their frame rate. */
    private static final double OBSMAT_INTERVAL = 0.4;

    /** ATC's sampling is uneven, so a longer step is no gap there. */
    private static final double LONGEST_ATC_STEP = 0.5;

    private final Path file;
    private final Scale stated;
    private final boolean cutOff;
    private final TrackReader tracks;

    TrackFormats(Path file, Scale stated, boolean cutOff) {
        this.cutOff = cutOff;
        this.file = file;
        this.stated = stated;
        tracks = new TrackReader(file);
        tracks.description.frameRate = stated.frameRate();
    }

    TrackFile read() {
        try {
            return cutOff ? csv() : anyFormat();
        } catch (RuntimeException e) {
            tracks.rows.close();
            throw e;
        }
    }

    private TrackFile anyFormat() {
        if (AptFiles.isOne(file)) {
            refuseFrameRate();
            AptFiles.readTracks(file, unit(MILLIMETRE), tracks);
            return tracks.finish(0);
        }
        NumberRows rows = new NumberRows(file);
        double[] first = rows.first();
        boolean saysItsRate = !new Comments(rows.comments()).rates().isEmpty();
        if (first.length < 4
                || rows.hasHeaderWith("x", "y")
                || (rows.isDelimited() && first.length != 8 && !saysItsRate)) {
            return csv();
        }
        tracks.description.hasKinds = false;
        if (first.length == 8 && rows.comments().isEmpty() && first[3] == 0 && first[6] == 0 && first[0] < 1e8) {
            return obsmat(rows);
        }
        return !saysItsRate && first.length == 8 && (rows.isDelimited() || first[0] >= 1e8) ? atc(rows) : pedPy(rows);
    }

    private double unit(double usual) {
        return Objects.requireNonNullElse(stated.unit(), usual);
    }

    private void refuseFrameRate() {
        if (stated.frameRate() != null) {
            throw new InputException(file, "this format has times and not frames, so it takes no frame rate");
        }
    }

    private TrackFile csv() {
        Ids.Numbering ids = new Ids.Numbering();
        try (CsvReader csv = new CsvReader(file, cutOff, "time", "id", "x", "y")) {
            Clock clock = Clock.of(csv, stated.frameRate());
            tracks.mayBeFrames = clock.rate() == null;
            double unitOfX = Objects.requireNonNullElse(csv.unit("x", Units.OF_LENGTH, stated.unit(), "--unit"), 1.0);
            double unitOfY = Objects.requireNonNullElse(csv.unit("y", Units.OF_LENGTH, stated.unit(), "--unit"), 1.0);
            int id = csv.column("id");
            int x = csv.column("x");
            int y = csv.column("y");
            int kind = csv.column("kind");
            int visible = csv.column("visible");
            tracks.description.hasKinds = kind >= 0;
            tracks.description.hasVisibility = visible >= 0;
            csv.forEachRow(() -> {
                Sample sample = new Sample(
                        clock.seconds(),
                        ids.read(csv, id),
                        csv.number(x, TrackReader.COORDINATE) * unitOfX,
                        csv.number(y, TrackReader.COORDINATE) * unitOfY,
                        csv.isEmpty(kind) ? Kind.PERSON : csv.choice(kind, Kind.class),
                        visible < 0 || csv.number(visible, Bounds.SHARE) != 0);
                tracks.add(csv.line(), sample, ids.lastWasName);
            });
        }
        tracks.rows.numbering = ids.finish(file, tracks.description);
        return tracks.finish(0);
    }

    private TrackFile atc(NumberRows rows) {
        refuseFrameRate();
        double unit = unit(MILLIMETRE);
        rows.forEach(
                4,
                "ATC's numbers: time, id, x and y",
                (cells, line) -> tracks.add(line, cells[0], cells[1], cells[2] * unit, cells[3] * unit, Kind.PERSON));
        return tracks.finish(LONGEST_ATC_STEP);
    }

    private TrackFile obsmat(NumberRows rows) {
        double unit = unit(1);
        double rate = stated.frameRate() != null ? stated.frameRate() : frameRate(rows);
        forEachObservation(
                rows,
                (cells, line) ->
                        tracks.add(line, cells[0] / rate, cells[1], cells[2] * unit, cells[4] * unit, Kind.PERSON));
        return tracks.finish(0);
    }

    private static void forEachObservation(NumberRows rows, NumberRows.Reader reader) {
        rows.forEach(8, "obsmat's numbers: frame, id, x, z, y, vx, vz and vy", reader);
    }

    /** No rate is written down, but the velocities give it away. */
    private static double frameRate(NumberRows rows) {
        List<double[]> all = new ArrayList<>();
        forEachObservation(rows, (cells, line) -> all.add(cells));
        all.sort(Comparator.<double[]>comparingDouble(cells -> cells[1]).thenComparingDouble(cells -> cells[0]));
        DoubleArrayList steps = new DoubleArrayList();
        DoubleArrayList rates = new DoubleArrayList();
        for (int k = 1; k < all.size(); k++) {
            double[] from = all.get(k - 1);
            double[] to = all.get(k);
            double distance = Plane.length(to[2] - from[2], to[4] - from[4]);
            double speed = Plane.length(from[5], from[7]);
            if (from[1] == to[1] && to[0] > from[0]) {
                steps.add(to[0] - from[0]);
                if (distance > 0 && speed > 0) {
                    rates.add(speed * (to[0] - from[0]) / distance);
                }
            }
        }
        double usual = (steps.isEmpty() ? 1 : new Median().evaluate(steps.toArray())) / OBSMAT_INTERVAL;
        double implied = rates.isEmpty() ? usual : new Median().evaluate(rates.toArray());
        return Math.abs(implied / usual - 1) < 0.1 ? usual : Math.rint(100 * implied) / 100;
    }

    private TrackFile pedPy(NumberRows rows) {
        Comments comments = new Comments(rows.comments());
        double rate = agreed("frame rate", "--frame-rate 16", stated.frameRate(), comments.rates());
        double unit = agreed(
                "unit of length",
                "--unit 1 for metres, or --unit 0.01 for centimetres",
                stated.unit(),
                comments.units());
        rows.forEach(
                4,
                "the numbers id, frame, x and y",
                (cells, line) ->
                        tracks.add(line, cells[1] / rate, cells[0], cells[2] * unit, cells[3] * unit, Kind.PERSON));
        return tracks.finish(0);
    }

    private double agreed(String what, String example, @Nullable Double given, List<Double> inComments) {
        List<Double> values = Stream.concat(inComments.stream(), Stream.ofNullable(given))
                .distinct()
                .toList();
        if (values.size() != 1) {
            throw new InputException(
                    file,
                    values.isEmpty()
                            ? "rows of id, frame, x and y need a " + what + ", and no comment gives one; add " + example
                            : "the " + what + " is given both as " + Text.number(values.get(0)) + " and as "
                                    + Text.number(values.get(1)));
        }
        return values.get(0);
    }
}
