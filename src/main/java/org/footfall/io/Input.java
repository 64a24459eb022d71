package org.footfall.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Opens users' files. */
public final class Input {
    private Input() {}

    /** As UTF-8, with or without a byte order mark. */
    public static BufferedReader text(Path file) throws IOException {
        return new BufferedReader(new InputStreamReader(
                BOMInputStream.builder()
                        .setInputStream(Files.newInputStream(file))
                        .get(),
                StandardCharsets.UTF_8));
    }

    /** One character for each byte, after any byte order mark, for a file that names its own encoding. */
    public static BufferedReader bytesAsText(InputStream bytes) throws IOException {
        return new BufferedReader(new InputStreamReader(
                BOMInputStream.builder().setInputStream(bytes).get(), StandardCharsets.ISO_8859_1));
    }

    /** Refuses a file that is larger than a whole number of megabytes. */
    public static void checkSize(Path file, int mostBytes) throws IOException {
        if (Files.size(file) > mostBytes) {
            throw new InputException(file, "larger than the limit of " + (mostBytes >> 20) + " MB");
        }
    }

    /** Of a file, in hexadecimal. */
    public static String sha256(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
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
