package org.footfall.sensor.recording;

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
import org.footfall.io.Text;

/** What the readers of files with records, one after another, share. */
final class Records {
    static final int MOST_BYTES = 16 << 20;
    private static final long MOST_CHUNK_BYTES = 1L << 30;
    private static final int MOST_NAMES = 10_000;
    private static final int LONGEST_NAME = 1000;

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

    static void checkLength(long count) {
        if (count > MOST_BYTES) {
            throw new Damage("its length of " + count + " bytes is over the limit of " + (MOST_BYTES >> 20) + " MB");
        }
    }

    /** A chunk's size once it is unpacked, if that is within the limit. */
    static long chunkSize(long size) {
        if (size < 0 || size > MOST_CHUNK_BYTES) {
            throw new Damage("a chunk of " + Long.toUnsignedString(size) + " bytes is over the limit of "
                    + (MOST_CHUNK_BYTES >> 20) + " MB");
        }
        return size;
    }

    /** The records of a chunk that need not say its size. Closing it closes the stream. */
    static InputStream chunk(InputStream unpacked) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(unpacked)
                .setMaxCount(MOST_CHUNK_BYTES + 1)
                .setOnMaxCount((most, count) -> chunkSize(count))
                .get();
    }

    /** The name of a topic, a type or a frame, which is kept for as long as the bag is open. */
    static String name(String name) {
        if (name.length() > LONGEST_NAME) {
            throw new Damage(
                    "the name " + Text.quoted(name) + " is longer than the limit of " + LONGEST_NAME + " characters");
        }
        return name;
    }

    static void checkCount(int count, String what) {
        if (count > MOST_NAMES) {
            throw new Damage("the bag has more than the limit of " + MOST_NAMES + " " + what);
        }
    }

    static ByteBuffer bytes(InputStream in, long count) throws IOException {
        checkLength(count);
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
