package org.footfall.analysis.scoring;

import com.carrotsearch.hppc.DoubleArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.io.SortedRows;
import org.footfall.track.Pair;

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

    private final Links links;
    private final Lives bodies;
    private final Lives tracks;

    /** The columns are the frame with the body's place in it, the track's place with the link's number, and the likeness. */
    private final SortedRows contested = SortedRows.small(3);

    /** For the frame at hand in the second pass, with the link and the likeness of each offer. */
    private final Assignment assignment = new Assignment();

    private final List<LinkSums> offered = new ArrayList<>();
    private final DoubleArrayList values = new DoubleArrayList();

    private int frame;
    private long rows;

    Hota(Links links, Lives bodies, Lives tracks) {
        this.links = links;
        this.bodies = bodies;
        this.tracks = tracks;
    }

    /** Also counts the frames in which each link is close. */
    void add(FrameComparison at) {
        links.makeRoom(at.likenesses().size());
        double[] truthSums = new double[at.bodies().size()];
        double[] trackSums = new double[at.tracks().size()];
        for (Likeness likeness : at.likenesses()) {
            truthSums[likeness.truth()] += likeness.value();
            trackSums[likeness.track()] += likeness.value();
        }
        for (Likeness likeness : at.likenesses()) {
            LinkSums link = links.of(likeness.key());
            double value = likeness.value();
            link.close += value >= Likeness.THRESHOLD ? 1 : 0;
            link.potential += value / (truthSums[likeness.truth()] + trackSums[likeness.track()] - value);
            if (truthSums[likeness.truth()] == value && trackSums[likeness.track()] == value) {
                match(link, value);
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

    private static void match(LinkSums link, double likeness) {
        int passed = Math.min(THRESHOLDS, (int) (likeness * (THRESHOLDS + 1)) + 1);
        while (passed > 0 && likeness < LEVELS[passed - 1]) {
            passed--;
        }
        if (link.matches == null) {
            link.matches = new int[THRESHOLDS + 1];
        }
        link.matches[passed]++;
    }

    /** The frames that a body and a track share, as a part of those that hold either. */
    double jaccard(long ids, double shared) {
        return shared / ((double) bodies.frames(Pair.first(ids)) + tracks.frames(Pair.second(ids)) - shared);
    }

    /** The second pass, once the links are aligned. */
    Scores finish() {
        SortedRows.Cursor row = contested.read();
        for (boolean more = row.next(); more; ) {
            more = matchFrame(row);
        }
        double[] matched = new double[THRESHOLDS];
        double[] associated = new double[THRESHOLDS];
        links.sumMatches(THRESHOLDS, (ids, matches) -> {
            for (int level = THRESHOLDS - 1, count = 0; level >= 0; level--) {
                count += matches[level + 1];
                matched[level] += count;
                associated[level] += count * jaccard(ids, count);
            }
        });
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
        offered.clear();
        values.elementsCount = 0;
        boolean more = true;
        for (int at = Pair.first(row.get(0)); more && Pair.first(row.get(0)) == at; more = row.next()) {
            LinkSums link = links.numbered(Pair.second(row.get(1)));
            double value = row.getDouble(2);
            assignment.offer(Pair.second(row.get(0)), Pair.first(row.get(1)), link.alignment * value);
            offered.add(link);
            values.add(value);
        }
        assignment.solve();
        for (int k = 0; k < offered.size(); k++) {
            if (assignment.isTaken(k)) {
                match(offered.get(k), values.get(k));
            }
        }
        return more;
    }

    @Override
    public void close() {
        contested.close();
    }
}
