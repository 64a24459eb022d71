package org.footfall.analysis.scoring;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.io.SortedRows;
import org.footfall.track.Pair;
import org.jspecify.annotations.Nullable;

/**
 * Higher order tracking accuracy, averaged over likeness thresholds from 0.05 to 0.95. Where likenesses compete, the
 * match depends on how well the ids go together over the whole run, so those wait on disk for a second pass.
 */
final class Hota implements AutoCloseable {
    private static final int THRESHOLDS = 19;
    private static final double[] LEVELS = IntStream.range(0, THRESHOLDS)
            .mapToDouble(level -> 0.05 + 0.05 * level - Likeness.EPSILON)
            .toArray();

    record Scores(double hota, double detection, double association) {}

    /** The sums for one body and one track. */
    private static final class Link {
        final int number;
        final long ids;

        /** How many matches passed just so many thresholds. Most links never have one. */
        int @Nullable [] matches;

        double potential;

        /** Known after the first pass: the frames of the one and those of the other, and how well they go together. */
        double frames;

        double alignment;

        Link(int number, long ids) {
            this.number = number;
            this.ids = ids;
        }

        void match(double likeness) {
            int passed = Math.min(THRESHOLDS, (int) (likeness * (THRESHOLDS + 1)) + 1);
            while (passed > 0 && likeness < LEVELS[passed - 1]) {
                passed--;
            }
            if (matches == null) {
                matches = new int[THRESHOLDS + 1];
            }
            matches[passed]++;
        }

        double jaccard(double shared) {
            return shared / (frames - shared);
        }
    }

    private final LongObjectHashMap<Link> byIds = new LongObjectHashMap<>();
    private final List<Link> links = new ArrayList<>();

    /** The columns are the frame with the body's place in it, the track's place with the link's number, and the likeness. */
    private final SortedRows contested = new SortedRows(3);

    /** For the frame at hand in the second pass, with the link and the likeness of each offer. */
    private final Assignment assignment = new Assignment();

    private final IntArrayList offered = new IntArrayList();
    private final DoubleArrayList values = new DoubleArrayList();

    private int frame;
    private long rows;

    void add(FrameComparison at) {
        double[] truthSums = new double[at.bodies().size()];
        double[] trackSums = new double[at.tracks().size()];
        for (Likeness likeness : at.likenesses()) {
            truthSums[likeness.truth()] += likeness.value();
            trackSums[likeness.track()] += likeness.value();
        }
        for (Likeness likeness : at.likenesses()) {
            Link link = byIds.get(likeness.key());
            if (link == null) {
                link = new Link(links.size(), likeness.key());
                byIds.put(link.ids, link);
                links.add(link);
            }
            double value = likeness.value();
            link.potential += value / (truthSums[likeness.truth()] + trackSums[likeness.track()] - value);
            if (truthSums[likeness.truth()] == value && trackSums[likeness.track()] == value) {
                link.match(value);
            } else {
                contested.add(
                        Likeness.key(frame, likeness.truth()),
                        Likeness.key(likeness.track(), link.number),
                        Double.doubleToRawLongBits(value));
            }
        }
        rows += truthSums.length + trackSums.length;
        frame++;
    }

    /** Once, after the last frame. */
    Scores finish(Lives bodies, Lives tracks) {
        for (Link link : links) {
            link.frames = (double) bodies.frames(Pair.first(link.ids)) + tracks.frames(Pair.second(link.ids));
            link.alignment = link.jaccard(link.potential);
        }
        SortedRows.Cursor row = contested.read();
        for (boolean more = row.next(); more; ) {
            more = matchFrame(row);
        }
        double[] matched = new double[THRESHOLDS];
        double[] associated = new double[THRESHOLDS];
        for (Link link : links) {
            for (int level = THRESHOLDS - 1, count = 0; link.matches != null && level >= 0; level--) {
                count += link.matches[level + 1];
                matched[level] += count;
                associated[level] += count * link.jaccard(count);
            }
        }
        links.clear();
        byIds.release();
        double hota = 0;
        double detection = 0;
        double association = 0;
        for (int level = 0; level < THRESHOLDS; level++) {
            double detected = matched[level] / Math.max(1, rows - matched[level]);
            double kept = associated[level] / Math.max(1, matched[level]);
            hota += Math.sqrt(detected * kept) / THRESHOLDS;
            detection += detected / THRESHOLDS;
            association += kept / THRESHOLDS;
        }
        return new Scores(hota, detection, association);
    }

    /** Takes the rows of one frame, from the one at the cursor, and says whether more follow. */
    private boolean matchFrame(SortedRows.Cursor row) {
        assignment.clear();
        offered.elementsCount = 0;
        values.elementsCount = 0;
        boolean more = true;
        for (int at = Pair.first(row.get(0)); more && Pair.first(row.get(0)) == at; more = row.next()) {
            int link = Pair.second(row.get(1));
            double value = row.getDouble(2);
            assignment.offer(Pair.second(row.get(0)), Pair.first(row.get(1)), links.get(link).alignment * value);
            offered.add(link);
            values.add(value);
        }
        assignment.solve();
        for (int k = 0; k < offered.size(); k++) {
            if (assignment.isTaken(k)) {
                links.get(offered.get(k)).match(values.get(k));
            }
        }
        return more;
    }

    @Override
    public void close() {
        contested.close();
    }
}
