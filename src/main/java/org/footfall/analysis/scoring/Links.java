package org.footfall.analysis.scoring;

import com.carrotsearch.hppc.IntArrayDeque;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.footfall.io.SortedRows;
import org.footfall.track.Pair;
import org.jspecify.annotations.Nullable;

/**
 * All {@link LinkSums} of a run, for two passes over its frames. Memory holds those of one stretch of frames. The others wait
 * on disk, where the sums of one body and one track are brought together by sorting.
 */
final class Links implements AutoCloseable {
    /** A stretch ends when it has this many links, and some times those of one frame. */
    private static final int LEAST_IN_STRETCH = 2048;

    private static final int FRAMES_WORTH = 16;

    /** Takes the sums of one body and one track over the whole run, and gives their alignment. */
    interface Totals {
        double take(long ids, int close, double potential);
    }

    /** Takes the matches of one body and one track over the whole run. */
    interface MatchTotals {
        void take(long ids, int[] matches);
    }

    private final LongObjectHashMap<LinkSums> byIds = new LongObjectHashMap<>();
    private final List<LinkSums> stretch = new ArrayList<>();

    /** The number of this stretch's first link. */
    private int first;

    /** Of the stretches that the second pass has yet to reach. */
    private final IntArrayDeque sizes = new IntArrayDeque();

    /** The columns are the ids, the link's number with its close frames, and its potential. */
    private final SortedRows sums = SortedRows.small(3);

    /** The columns are the ids, and the thresholds passed with the count of such matches. */
    private final SortedRows matches = SortedRows.small(2);

    /** The columns are the link's number, its ids, and its alignment. */
    private final SortedRows alignments = SortedRows.small(3);

    private SortedRows.@Nullable Cursor aligned;

    /** Before each frame of the first pass. */
    void makeRoom(int likenesses) {
        if (stretch.size() >= LEAST_IN_STRETCH + FRAMES_WORTH * likenesses) {
            storeSums();
        }
    }

    /** In the first pass. */
    LinkSums of(long ids) {
        LinkSums link = byIds.get(ids);
        if (link == null) {
            link = new LinkSums(first + stretch.size(), ids);
            byIds.put(ids, link);
            stretch.add(link);
        }
        return link;
    }

    private void storeSums() {
        for (LinkSums link : stretch) {
            sums.add(link.ids, Likeness.key(link.number, link.close), Double.doubleToRawLongBits(link.potential));
        }
        sizes.addLast(stretch.size());
        byIds.clear();
        storeMatches();
    }

    private void storeMatches() {
        for (LinkSums link : stretch) {
            for (int passed = 0; link.matches != null && passed < link.matches.length; passed++) {
                if (link.matches[passed] > 0) {
                    matches.add(link.ids, Likeness.key(passed, link.matches[passed]));
                }
            }
        }
        first += stretch.size();
        stretch.clear();
    }

    /** Ends the first pass. The totals come in rising order of their ids. */
    void align(Totals totals) {
        storeSums();
        IntArrayList numbers = new IntArrayList();
        SortedRows.Cursor row = sums.read();
        for (boolean more = row.next(); more; numbers.clear()) {
            long ids = row.get(0);
            int close = 0;
            double potential = 0;
            for (; more && row.get(0) == ids; more = row.next()) {
                numbers.add(Pair.first(row.get(1)));
                close += Pair.second(row.get(1));
                potential += row.getDouble(2);
            }
            long alignment = Double.doubleToRawLongBits(totals.take(ids, close, potential));
            for (int k = 0; k < numbers.size(); k++) {
                alignments.add(numbers.get(k), ids, alignment);
            }
        }
        first = 0;
        aligned = alignments.read();
    }

    /** In the second pass, which must ask frame by frame. */
    LinkSums numbered(int number) {
        while (number >= first + stretch.size()) {
            loadStretch(Objects.requireNonNull(aligned));
        }
        return stretch.get(number - first);
    }

    private void loadStretch(SortedRows.Cursor row) {
        storeMatches();
        for (int size = sizes.removeFirst(); stretch.size() < size && row.next(); ) {
            LinkSums link = new LinkSums((int) row.get(0), row.get(1));
            link.alignment = row.getDouble(2);
            stretch.add(link);
        }
    }

    /** Ends the second pass. */
    void sumMatches(int thresholds, MatchTotals totals) {
        storeMatches();
        int[] counts = new int[thresholds + 1];
        SortedRows.Cursor row = matches.read();
        for (boolean more = row.next(); more; Arrays.fill(counts, 0)) {
            long ids = row.get(0);
            for (; more && row.get(0) == ids; more = row.next()) {
                counts[Pair.first(row.get(1))] += Pair.second(row.get(1));
            }
            totals.take(ids, counts);
        }
    }

    @Override
    public void close() {
        try (sums;
                matches) {
            alignments.close();
        }
    }
}
