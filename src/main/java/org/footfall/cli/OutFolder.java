package org.footfall.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.footfall.run.RunFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --out} option. */
final class OutFolder {
    @Option(names = "--out", paramLabel = "DIR", description = "A new or empty folder. Default: a new one in runs/.")
    private @Nullable Path out;

    /** A folder that holds nothing yet. It is named after the input, unless the user gave one. */
    Path choose(Path input) {
        Path folder = named(input);
        RunFolder.checkFree(folder);
        return folder;
    }

    /** The same, but the user's folder may hold something. */
    Path named(Path input) {
        String name =
                FilenameUtils.getBaseName(input.toAbsolutePath().normalize().toString());
        return out != null
                ? out
                : IntStream.iterate(1, number -> number + 1)
                        .mapToObj(number -> Path.of("runs", name + "-" + number))
                        .filter(candidate -> !Files.exists(candidate))
                        .findFirst()
                        .orElseThrow();
    }
}
