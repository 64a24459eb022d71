package org.footfall.recording;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.BoundedInputStream;
import org.footfall.io.InputException;

/** What the readers of files with records, one after another, share. */
final class Records {
    private static final int MOST_BYTES = 16 << 20;

    private Records() {}

    /** A stream that knows how far it has been read. */
    static BoundedInputStream counted(Path file) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(new BufferedInputStream(Files.newInputStream(file)))
                .get();
    }

    /** The next so many bytes of a stream, or all for -1. Closing it leaves the stream open. */
    static InputStream part(InputStream in, long count) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(in)
                .setMaxCount(count)
                .setPropagateClose(false)
                .get();
    }

    static ByteBuffer bytes(InputStream in, long count) throws IOException {
        if (count > MOST_BYTES) {
            throw new Damage("its length of " + count + " bytes is over the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        byte[] bytes = in.readNBytes((int) count);
        if (bytes.length < count) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static String cutOff(Path file, long at) {
        return file + " is cut off at or after byte " + at + "; the scans before that were used";
    }

    static InputException damaged(Path file, long at, Exception failure) {
        return new InputException(file, "the record at byte " + at + " is damaged: " + Damage.describe(failure));
    }
}
