package org.footfall.evaluation;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import org.footfall.io.SortedRows;
import org.footfall.track.Pair;

/**
 * Higher order tracking accuracy, averaged over likeness thresholds from 0.05 to 0.95. Where likenesses compete, the
 * match depends on how well the ids go together over the whole run, so those wait on disk for a second pass.
 */
final class Hota implements AutoCloseable {
    private static final int THRESHOLDS = 19;

    record Scores(double hota, double detection, double association) {}

    /** The sums for one body and one track. */
    private static final class Link {
        final int number;
        final long ids;

        /** How many matches passed just so many thresholds. */
        final int[] matches = new int[THRESHOLDS + 1];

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
            while (passed > 0 && likeness < 0.05 + 0.05 * (passed - 1) - Likeness.EPSILON) {
                passed--;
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

    private int frame;
    private long rows;

    void add(Comparison at) {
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
        matchContested();
        double[] matched = new double[THRESHOLDS];
        double[] associated = new double[THRESHOLDS];
        for (Link link : links) {
            for (int level = THRESHOLDS - 1, count = 0; level >= 0; level--) {
                count += link.matches[level + 1];
                matched[level] += count;
                associated[level] += count * link.jaccard(count);
            }
        }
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

    /** Here the key of a likeness is the number of its link. */
    private void matchContested() {
        SortedRows.Cursor row = contested.read();
        List<Likeness> offers = new ArrayList<>();
        for (boolean more = row.next(); more; offers.clear()) {
            for (int number = Pair.first(row.get(0)); more && Pair.first(row.get(0)) == number; more = row.next()) {
                offers.add(new Likeness(
                        Pair.second(row.get(0)), Pair.first(row.get(1)), Pair.second(row.get(1)), row.getDouble(2)));
            }
            for (Likeness match : Likeness.match(offers, offer -> linkOf(offer).alignment * offer.value())) {
                linkOf(match).match(match.value());
            }
        }
    }

    private Link linkOf(Likeness offer) {
        return links.get((int) offer.key());
    }

    @Override
    public void close() {
        contested.close();
    }
}
