package org.footfall.study.dataset;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Output;

/** Writes an array row by row, in version 1 of NumPy's format. The header gets its number of rows at the end. */
final class Npy implements AutoCloseable {
    static final String FLOAT32 = "<f4";
    static final String FLOAT64 = "<f8";
    static final String INT32 = "<i4";
    private static final int HEADER = 128;
    private static final int BUFFER = 1 << 16;

    private final Path path;
    private final String type;
    private final int columns;
    private final FileChannel file;
    private final ByteBuffer pending;
    private long rows;

    /** With no columns it has one dimension. */
    Npy(Path path, String type, int columns) {
        this.path = path;
        this.type = type;
        this.columns = columns;
        pending = ByteBuffer.allocate(BUFFER + Double.BYTES * (columns + 1))
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(HEADER);
        try {
            file = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw Output.unwritable(path, e);
        }
    }

    void add(double... row) {
        pending.asDoubleBuffer().put(row);
        added(Double.BYTES * row.length);
    }

    void add(float[] row) {
        pending.asFloatBuffer().put(row);
        added(Float.BYTES * row.length);
    }

    void add(int[] row) {
        pending.asIntBuffer().put(row);
        added(Integer.BYTES * row.length);
    }

    private void added(int bytes) {
        rows++;
        if (pending.position(pending.position() + bytes).position() >= BUFFER) {
            try {
                flush();
            } catch (IOException e) {
                throw Output.unwritable(path, e);
            }
        }
    }

    private void flush() throws IOException {
        Channels.newOutputStream(file).write(pending.array(), 0, pending.position());
        pending.clear();
    }

    @Override
    public void close() {
        String fields = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + rows + ","
                + (columns > 0 ? " " + columns : "") + "), }";
        try (file) {
            flush();
            file.position(0);
            pending.put((byte) 0x93).put("NUMPY\1\0".getBytes(StandardCharsets.US_ASCII));
            int length = HEADER - pending.position() - Short.BYTES;
            pending.putShort((short) length)
                    .put((StringUtils.rightPad(fields, length - 1) + "\n").getBytes(StandardCharsets.US_ASCII));
            flush();
        } catch (IOException e) {
            throw Output.unwritable(path, e);
        }
    }
}
