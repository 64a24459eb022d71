package org.footfall.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Files that appear whole or not at all. */
public final class Output {
    private Output() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        Path draft = file.resolveSibling("." + file.getFileName() + ".part");
        try {
            Files.write(draft, bytes);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    public static void makeFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    /** Refuses a file that exists, or whose folder does not. */
    public static void checkNew(Path file) {
        if (Files.exists(file) || !Files.isDirectory(file.resolveSibling("."))) {
            throw new InputException(
                    file, "--out must name a new file in a folder that exists; nothing is overwritten");
        }
    }

    public static UncheckedIOException unwritable(Path file, IOException failure) {
        return new UncheckedIOException(file + ": cannot write: " + InputException.describe(failure), failure);
    }
}
