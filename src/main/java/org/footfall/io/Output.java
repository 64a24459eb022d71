package org.footfall.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;

/** Files that appear whole or not at all. */
public final class Output {
    private Output() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        replace(file, draft -> {
            try {
                Files.write(draft, bytes);
            } catch (IOException e) {
                throw unwritable(file, e);
            }
        });
    }

    /** {@code writer} makes a new file, which then takes the place of any old one. */
    public static void replace(Path file, Consumer<Path> writer) {
        // Two shards of one job may write the same file at once.
        Path draft = file.resolveSibling("." + file.getFileName() + "."
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        try {
            writer.accept(draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw unwritable(file, e);
        } finally {
            discard(draft);
        }
    }

    public static void makeFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    /** The first of name-1, name-2 and so on that is not in a folder. */
    public static Path unused(Path folder, String name, String suffix) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folder.resolve(name + "-" + number + suffix))
                .filter(candidate -> !Files.exists(candidate, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    /** Refuses a file that exists, or whose folder does not. */
    public static void checkNew(Path file) {
        if (Files.exists(file) || !Files.isDirectory(file.resolveSibling("."))) {
            throw new InputException(
                    file, "--out must name a new file in a folder that exists; nothing is overwritten");
        }
    }

    /** The same for a file and the PNG of its name, which it gives. */
    public static Path checkNewWithPicture(Path file) {
        Path picture = Path.of(FilenameUtils.removeExtension(file.toString()) + ".png");
        if (FilenameUtils.getExtension(file.toString()).equalsIgnoreCase("png")) {
            throw new InputException(file, "--out names the YAML file, and the picture is put beside it");
        }
        checkNew(file);
        checkNew(picture);
        return picture;
    }

    public static UncheckedIOException unwritable(Path file, IOException failure) {
        return new UncheckedIOException(file + ": cannot write: " + InputException.describe(failure), failure);
    }

    /** Deletes a file or a whole folder of footfall's own, as far as it can. */
    public static void discard(Path path) {
        FileUtils.deleteQuietly(path.toFile());
    }

    /** Does some work in a folder that is gone afterwards. */
    public static <T> T inScratchFolder(Function<Path, T> work) {
        Path folder;
        try {
            folder = Files.createTempDirectory("footfall");
        } catch (IOException e) {
            throw unwritable(FileUtils.getTempDirectory().toPath(), e);
        }
        try {
            return work.apply(folder);
        } finally {
            discard(folder);
        }
    }
}
