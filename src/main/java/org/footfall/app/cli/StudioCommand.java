package org.footfall.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.footfall.app.studio.Studio;
import org.footfall.io.Bounds;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "studio",
        description = "Serves a web app on this machine, in which to draw, run, compare and optimise a layout.")
final class StudioCommand implements Callable<Integer> {
    private static final Bounds PORT = new Bounds(0, 65_535);
    private static final long MILLIS_BETWEEN_LOOKS = 100;

    @Mixin
    private Screen screen;

    @Parameters(paramLabel = "SCENARIO", arity = "0..1", description = "The one to open first.")
    private @Nullable Path scenario;

    @Option(
            names = "--project",
            paramLabel = "DIR",
            description =
                    "The only folder that it reads and writes. Default: the working folder, or the scenario's if that lies elsewhere.")
    private @Nullable Path project;

    @Option(names = "--port", paramLabel = "N", description = "Default: any free one.")
    private int port;

    @Override
    public Integer call() throws InterruptedException {
        PORT.check("--port", port);
        Path folder = project == null ? usualFolder() : project;
        try (Interruption interruption = new Interruption();
                Studio studio = new Studio(folder, scenario, port)) {
            screen.say("Open " + studio.address() + " in a browser. Ctrl-C ends the studio.");
            screen.say("Project folder: " + folder);
            screen.out().flush();
            while (!interruption.happened()) {
                Thread.sleep(MILLIS_BETWEEN_LOOKS);
            }
        }
        return ExitCode.OK;
    }

    private Path usualFolder() {
        Path here = Path.of("").toAbsolutePath();
        Path file = scenario == null ? here : scenario.toAbsolutePath().normalize();
        return file.startsWith(here) ? here : file.resolveSibling("");
    }
}
