package org.footfall.track;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import java.nio.file.Path;
import java.util.BitSet;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.footfall.io.Bounds;
import org.footfall.io.CsvReader;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.math.Plane;

/** The rows of a track file as they were written, at any times and in any order, sorted by id and then time. */
final class Samples {
    /** A coordinate in metres; the bound admits map projections. */
    private static final Bounds COORDINATE = new Bounds(-1e7, 1e7);

    private static final double MOST_INTERVAL = 5;
    private static final double MOST_MEDIAN_SPEED = 10;
    private static final double LEAST_PLAUSIBLE_SPEED = 0.3;

    final DoubleArrayList time = new DoubleArrayList();
    final IntArrayList id = new IntArrayList();
    final DoubleArrayList x = new DoubleArrayList();
    final DoubleArrayList y = new DoubleArrayList();
    final ByteArrayList kind = new ByteArrayList();
    final BitSet hidden = new BitSet();
    final boolean hasKinds;
    final boolean hasVisibility;

    /** Row numbers, by id and then time. */
    final int[] order;

    /** The median time between two samples of a track. */
    final double interval;

    Samples(Path file) {
        IntArrayList lines = new IntArrayList();
        try (CsvReader csv = new CsvReader(file, "time", "id", "x", "y")) {
            hasKinds = csv.column("kind") >= 0;
            hasVisibility = csv.column("visible") >= 0;
            readRows(csv, lines);
        }
        order = IndirectSort.mergesort(
                0,
                id.size(),
                (a, b) -> id.get(a) != id.get(b)
                        ? Integer.compare(id.get(a), id.get(b))
                        : Double.compare(time.get(a), time.get(b)));
        DoubleArrayList gaps = new DoubleArrayList();
        DoubleArrayList speeds = new DoubleArrayList();
        for (int k = 1; k < order.length; k++) {
            int from = order[k - 1];
            int to = order[k];
            if (id.get(from) != id.get(to)) {
                continue;
            }
            double gap = time.get(to) - time.get(from);
            double distance = Plane.length(x.get(to) - x.get(from), y.get(to) - y.get(from));
            if (gap > 0) {
                gaps.add(gap);
                speeds.add(distance / gap);
            } else if (distance > 0) {
                throw new InputException(
                        file + ":" + lines.get(to),
                        "track " + id.get(to) + " is in another place at the same time, on line " + lines.get(from));
            }
        }
        interval = quantile(gaps, 50, Ticks.SECONDS);
        checkUnits(file, speeds);
    }

    private void readRows(CsvReader csv, IntArrayList lines) {
        int timeColumn = csv.column("time");
        int idColumn = csv.column("id");
        int xColumn = csv.column("x");
        int yColumn = csv.column("y");
        int kindColumn = csv.column("kind");
        int visibleColumn = csv.column("visible");
        while (csv.next()) {
            hidden.set(id.size(), hasVisibility && csv.number(visibleColumn, Bounds.SHARE) == 0);
            time.add(csv.number(timeColumn, Ticks.TIME));
            id.add(csv.integer(idColumn));
            x.add(csv.number(xColumn, COORDINATE));
            y.add(csv.number(yColumn, COORDINATE));
            kind.add(
                    TrackTable.code(csv.text(kindColumn).isEmpty() ? Kind.PERSON : csv.choice(kindColumn, Kind.class)));
            lines.add(csv.line());
        }
    }

    private void checkUnits(Path file, DoubleArrayList speeds) {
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
