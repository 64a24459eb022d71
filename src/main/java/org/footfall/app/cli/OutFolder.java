package org.footfall.app.cli;

import java.nio.file.Path;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.Output;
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
        return out != null ? out : Output.unused(Path.of("runs"), name, "");
    }
}
