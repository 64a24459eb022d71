package org.footfall.io;

import com.carrotsearch.hppc.BoundedProportionalArraySizingStrategy;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Any number of rows of whole numbers, which come back in order of their first, and otherwise as they were added. It is
 * an external merge sort: memory holds one block, and a temporary file the others. Rows that come in order are not sorted.
 */
public final class SortedRows implements AutoCloseable {
    private static final int ROWS_IN_BLOCK = 1 << 15;

    /** Rows that are moved at once: many, unless a merge of many runs needs a buffer for each. Both divide a block. */
    private static final int MANY_ROWS = 1 << 12;

    private static final int FEW_ROWS = 1 << 6;

    private final int width;
    private final int blockSize;
    private final LongArrayList block;
    private boolean blockIsSorted = true;

    /** Where each sorted run begins in the file, in bytes. */
    private final LongArrayList runStarts = new LongArrayList();

    private @Nullable FileChannel file;
    private long written;
    private long lastKeyWritten;

    public SortedRows(int width) {
        this(width, ROWS_IN_BLOCK);
    }

    /** In an eighth of the memory, for rows that are few or come in order. */
    public static SortedRows small(int width) {
        return new SortedRows(width, MANY_ROWS);
    }

    private SortedRows(int width, int rowsInBlock) {
        blockSize = rowsInBlock * width;
        this.width = width;
        // It doubles, and so reaches its full size exactly.
        block = new LongArrayList(width, new BoundedProportionalArraySizingStrategy(width, blockSize, 2));
    }

    public void add(long... row) {
        if (block.size() == blockSize) {
            spill();
        }
        blockIsSorted &= block.isEmpty() || block.get(block.size() - width) <= row[0];
        block.add(row, 0, width);
    }

    private void sortBlock() {
        if (!blockIsSorted) {
            long[] rows = block.toArray();
            int[] order = IndirectSort.mergesort(
                    0, rows.length / width, (a, b) -> Long.compare(rows[a * width], rows[b * width]));
            for (int k = 0; k < order.length; k++) {
                System.arraycopy(rows, order[k] * width, block.buffer, k * width, width);
            }
            blockIsSorted = true;
        }
    }

    private void spill() {
        sortBlock();
        if (runStarts.isEmpty() || block.get(0) < lastKeyWritten) {
            runStarts.add(written);
        }
        lastKeyWritten = block.get(block.size() - width);
        write(block.buffer, block.size());
        block.elementsCount = 0;
    }

    /** Appends a multiple of {@link #MANY_ROWS} to the file. */
    private void write(long[] values, int count) {
        ByteBuffer bytes = buffer(MANY_ROWS * width);
        try {
            if (file == null) {
                file = FileChannel.open(
                        Files.createTempFile("footfall", ".rows"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            for (int from = 0; from < count; from += MANY_ROWS * width) {
                bytes.clear().asLongBuffer().put(values, from, MANY_ROWS * width);
                while (bytes.hasRemaining()) {
                    written += file.write(bytes);
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static ByteBuffer buffer(int values) {
        return ByteBuffer.allocate(values * Long.BYTES).order(ByteOrder.nativeOrder());
    }

    private static UncheckedIOException failure(IOException e) {
        return Output.unwritable(FileUtils.getTempDirectory().toPath(), e);
    }

    /** A pass over the rows so far. Several may go on at once, as long as no row is added. */
    public synchronized Cursor read() {
        sortBlock();
        if (runStarts.size() > 1) {
            mergeFile();
        }
        List<Run> runs = runsInFile(MANY_ROWS);
        runs.add(new Run(runs.size(), block.buffer, block.size(), 0, 0));
        return new Cursor(runs);
    }

    private List<Run> runsInFile(int rowsAtHand) {
        List<Run> runs = new ArrayList<>();
        for (int k = 0; k < runStarts.size(); k++) {
            long end = k + 1 < runStarts.size() ? runStarts.get(k + 1) : written;
            runs.add(new Run(k, new long[rowsAtHand * width], 0, runStarts.get(k), end));
        }
        return runs;
    }

    /** Replaces the file's runs by one that follows them, so that only the first pass pays for the merge. */
    private void mergeFile() {
        Cursor row = new Cursor(runsInFile(FEW_ROWS));
        runStarts.clear();
        runStarts.add(written);
        long[] merged = new long[MANY_ROWS * width];
        while (row.copyInto(merged)) {
            write(merged, merged.length);
        }
        lastKeyWritten = merged[merged.length - width];
    }

    /** Stands before the first row. */
    public static final class Cursor {
        private final PriorityQueue<Run> waiting = new PriorityQueue<>();
        private Run current;

        private Cursor(List<Run> runs) {
            current = runs.get(0);
            runs.stream().skip(1).filter(Run::next).forEach(waiting::add);
        }

        public boolean next() {
            if (current.next()) {
                if (waiting.isEmpty() || current.compareTo(waiting.element()) < 0) {
                    return true;
                }
                waiting.add(current);
            } else if (waiting.isEmpty()) {
                return false;
            }
            current = waiting.remove();
            return true;
        }

        /** Says whether the next rows filled the array. */
        private boolean copyInto(long[] rows) {
            int size = 0;
            while (size < rows.length && next()) {
                size = current.copyRow(rows, size);
            }
            return size == rows.length;
        }

        public long get(int column) {
            return current.values[current.at + column];
        }

        /** Of a column that holds a number's raw bits. */
        public double getDouble(int column) {
            return Double.longBitsToDouble(get(column));
        }
    }

    /** Some sorted rows: those at hand, and then a stretch of the file. */
    private final class Run implements Comparable<Run> {
        private final int number;
        private final long[] values;
        private final long end;
        private final ByteBuffer bytes;
        private long position;
        private int at;
        private int left;
        private long key;

        Run(int number, long[] values, int atHand, long position, long end) {
            this.number = number;
            this.values = values;
            this.position = position;
            this.end = end;
            bytes = buffer(position == end ? 0 : values.length);
            left = atHand;
            at = -width;
        }

        @Override
        public int compareTo(Run other) {
            return key == other.key ? Integer.compare(number, other.number) : key < other.key ? -1 : 1;
        }

        /** Gives the place after it. */
        int copyRow(long[] rows, int place) {
            System.arraycopy(values, at, rows, place, width);
            return place + width;
        }

        boolean next() {
            if (left == 0) {
                if (position == end) {
                    return false;
                }
                load();
            }
            at += width;
            left -= width;
            key = values[at];
            return true;
        }

        private void load() {
            try {
                bytes.clear();
                while (bytes.hasRemaining()) {
                    position += Objects.requireNonNull(file).read(bytes, position);
                }
            } catch (IOException e) {
                throw failure(e);
            }
            bytes.flip().asLongBuffer().get(values);
            left = values.length;
            at = -width;
        }
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }
}
