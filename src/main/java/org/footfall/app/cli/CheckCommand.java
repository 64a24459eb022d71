package org.footfall.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.scenario.Scenario;
import org.footfall.sensor.device.Devices;
import org.footfall.site.Rig;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Checks a scenario or a rig without running it, and tries the devices that it names.")
final class CheckCommand implements Callable<Integer> {
    @Mixin
    private Screen screen;

    @Parameters(paramLabel = "FILE", description = "A YAML or JSON file.")
    private Path file;

    @Override
    public Integer call() {
        Setting root = Yaml.read(file);
        Rig rig = FileKind.of(root).orElse(null) == FileKind.RIG ? rig(root) : scenario(root);
        if (rig == null || !rig.hasDevices()) {
            return ExitCode.OK;
        }
        try (Devices devices = Devices.connect(rig)) {
            devices.measure();
            devices.statuses().forEach(status -> screen.say("  " + status.describe()));
            devices.mismatches().forEach(screen::note);
            return ExitCode.OK;
        }
    }

    private Rig rig(Setting root) {
        Rig rig = Rig.read(root);
        screen.say(file + ": a valid rig; scanners: " + rig.scanners().size());
        return rig;
    }

    private @Nullable Rig scenario(Setting root) {
        Scenario scenario = FileKind.scenario(file, root, List.of());
        scenario.notices().forEach(screen::note);
        Rig rig = scenario.rig();
        screen.say(file
                + Text.format(
                        ": a valid scenario; floor: %.1f square metres, doors: %d, exhibits: %d, scanners: %d",
                        scenario.site().floor().getArea(),
                        scenario.site().doors().size(),
                        scenario.attractions().size(),
                        rig == null ? 0 : rig.scanners().size()));
        return rig;
    }
}
