package org.footfall.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.footfall.io.Output;
import org.footfall.io.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "init",
        description = "Writes the example scenarios, rigs and experiments, and the files' JSON Schemas.")
final class InitCommand implements Callable<Integer> {
    @Mixin
    private Screen screen;

    @Parameters(
            paramLabel = "DIR",
            arity = "0..1",
            description = "Default: the working folder. A file that is there is left as it is.")
    private Path folder = Path.of(".");

    @Override
    public Integer call() throws IOException {
        int written = 0;
        int kept = 0;
        try (ZipInputStream zip =
                new ZipInputStream(Objects.requireNonNull(InitCommand.class.getResourceAsStream("examples.zip")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = folder.resolve(entry.getName());
                if (entry.isDirectory()) {
                    Output.makeFolder(file);
                } else if (Files.exists(file)) {
                    kept++;
                } else {
                    Output.write(file, zip.readAllBytes());
                    written++;
                }
            }
        }
        screen.say("Files written: " + written + (kept == 0 ? "" : "; already there, and left as they are: " + kept));
        screen.say("Try: "
                + Text.command(
                        "footfall",
                        "run",
                        folder.resolve("scenarios/entrance-hall.yaml").normalize()));
        return ExitCode.OK;
    }
}
