package org.footfall.track;

import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.footfall.io.SortedRows;
import org.jspecify.annotations.Nullable;

/** The samples of a file with their lines, kept on disk and given back in order of time. */
final class SampleRows implements AutoCloseable {
    private static final Kind[] KINDS = Kind.values();

    /** The columns are time, x, y, the id with its flags, and the line. */
    private final SortedRows rows = new SortedRows(5);

    /** For the rows whose id is a name: from the number that it had when it was read, to its final one. */
    IntUnaryOperator numbering = IntUnaryOperator.identity();

    @SuppressWarnings("EnumOrdinal")
    void add(Sample sample, boolean named, int line) {
        int flags = sample.kind().ordinal() << 2 | (named ? 2 : 0) | (sample.visible() ? 1 : 0);
        // Adding 0 makes 0 of -0.
        rows.add(
                ordered(Double.doubleToRawLongBits(sample.time() + 0.0)),
                Double.doubleToRawLongBits(sample.x() + 0.0),
                Double.doubleToRawLongBits(sample.y() + 0.0),
                (long) sample.id() << 32 | flags,
                line);
    }

    /** Turns a number's bits into a key that sorts as the number does, and back. */
    static long ordered(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    Cursor read() {
        return new Cursor();
    }

    /** Gives each sample, and then null. */
    final class Cursor implements Supplier<@Nullable Sample> {
        private final SortedRows.Cursor row = rows.read();

        @Override
        public @Nullable Sample get() {
            if (!row.next()) {
                return null;
            }
            int id = (int) (row.get(3) >> 32);
            int flags = (int) row.get(3);
            return new Sample(
                    Double.longBitsToDouble(ordered(row.get(0))),
                    (flags & 2) == 0 ? id : numbering.applyAsInt(id),
                    row.getDouble(1),
                    row.getDouble(2),
                    KINDS[flags >> 2],
                    (flags & 1) != 0);
        }

        int line() {
            return (int) row.get(4);
        }
    }

    @Override
    public void close() {
        rows.close();
    }
}
