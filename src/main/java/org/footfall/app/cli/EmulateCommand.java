package org.footfall.app.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.footfall.io.Bounds;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.emulator.Emulator;
import org.footfall.site.Address;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "emulate",
        description =
                "Serves a scenario's simulated scanners on loopback as real devices, and prints a rig file for them.")
final class EmulateCommand implements Callable<Integer> {
    private static final Bounds SPEED = new Bounds(1, 100_000);
    private static final Bounds PORT = new Bounds(1, 65_000);

    @Mixin
    private Screen screen;

    @Mixin
    private ScenarioOptions chosen;

    @Option(
            names = "--speed",
            paramLabel = "N",
            description = "Times real time, as far as the clients keep up. Default: 1.")
    private double speed = 1;

    @Option(
            names = "--protocol",
            paramLabel = "scip|cola-a|cola-b|rplidar",
            description = "For all scanners. Default: each one's own.")
    private @Nullable String protocol;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The first scanner's port; the others follow. Default: any free ones.")
    private @Nullable Integer port;

    @Mixin
    private OutFolder out;

    @Override
    public Integer call() {
        SPEED.check("--speed", speed);
        PORT.check("--port", port);
        Emulator.Options serving = new Emulator.Options(
                speed,
                protocol == null
                        ? null
                        : Address.Protocol.named(protocol, cause -> new InputException("--protocol", cause)),
                port);
        Scenario scenario = chosen.load();
        Path folder = out.choose(chosen.file);
        PrintWriter err = screen.err();
        try (Interruption interruption = new Interruption();
                Emulator emulator = new Emulator(scenario, serving)) {
            RunFolder run = emulator.serve(
                    chosen.seed, RunOptions.into(folder).with((seconds, total) -> !interruption.happened()), () -> {
                        screen.print(emulator.rigFile());
                        err.println("Simulated scans start when a client asks for them. Rig: "
                                + folder.resolve(Emulator.RIG));
                    });
            err.println("Served " + Text.number(run.manifest().duration()) + " s. Truth: "
                    + folder.resolve(RunFolder.TRUTH));
            return ExitCode.OK;
        }
    }
}
