package org.footfall.io;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Opens users' files. */
public final class Input {
    private static final int BYTES_PER_READ = 1 << 18;

    private Input() {}

    private static InputStream buffered(Path file) throws IOException {
        return new BufferedInputStream(Files.newInputStream(file), BYTES_PER_READ);
    }

    /** As UTF-8, or as UTF-16 after its byte order mark. Reading a line of over a million characters fails. */
    static BufferedReader text(Path file) throws IOException {
        return lines(buffered(file), StandardCharsets.UTF_8);
    }

    /** The same for bytes in some encoding, unless a byte order mark names another. */
    public static BufferedReader lines(InputStream bytes, Charset usual) throws IOException {
        return new BufferedReader(new ShortLines(decoded(bytes, usual)));
    }

    /** All of a file whose lines may be of any length. */
    public static String whole(Path file) throws IOException {
        try (Reader text = decoded(Files.newInputStream(file), StandardCharsets.UTF_8)) {
            return IOUtils.toString(text);
        }
    }

    private static Reader decoded(InputStream bytes, Charset usual) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(marked, marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : usual);
    }

    /** Refuses a file that is larger than a whole number of megabytes. */
    public static void checkSize(Path file, long mostBytes) throws IOException {
        if (Files.size(file) > mostBytes) {
            throw new InputException(file, "larger than the limit of " + (mostBytes >> 20) + " MB");
        }
    }

    /** Of a file, in hexadecimal. */
    public static String sha256(Path file) {
        try (InputStream bytes = buffered(file)) {
            return DigestUtils.sha256Hex(bytes);
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    /** The files in a folder and below it, in order. */
    public static List<Path> filesUnder(Path folder) {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new InputException(folder, InputException.describe(e));
        }
    }
}
