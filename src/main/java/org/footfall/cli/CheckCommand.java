package org.footfall.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.footfall.device.Devices;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Checks a scenario or a rig without running it, and tries the devices that it names.")
final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A YAML or JSON file.")
    private Path file;

    @Override
    public Integer call() {
        Rig rig = Yaml.read(file).get("scanners").isGiven() ? rig() : scenario();
        if (rig == null || !rig.hasDevices()) {
            return ExitCode.OK;
        }
        try (Devices devices = Devices.connect(rig)) {
            devices.measure();
            devices.statuses().forEach(status -> say("  " + status.describe()));
            devices.mismatches().forEach(mismatch -> say("Note: " + mismatch));
            return ExitCode.OK;
        }
    }

    private void say(String line) {
        command.commandLine().getOut().println(line);
    }

    private Rig rig() {
        Rig rig = Rig.load(file);
        say(file + ": a valid rig; scanners: " + rig.scanners().size());
        return rig;
    }

    private @Nullable Rig scenario() {
        Scenario scenario = Scenario.load(file);
        scenario.notices().forEach(notice -> say("Note: " + notice));
        Rig rig = scenario.rig();
        say(file
                + Text.format(
                        ": a valid scenario; floor: %.1f square metres, doors: %d, exhibits: %d, scanners: %d",
                        scenario.site().floor().getArea(),
                        scenario.site().doors().size(),
                        scenario.attractions().size(),
                        rig == null ? 0 : rig.scanners().size()));
        return rig;
    }
}
