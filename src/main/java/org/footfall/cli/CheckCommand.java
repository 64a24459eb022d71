package org.footfall.cli;

import java.nio.file.Path;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Checks a scenario or a rig without running it.")
final class CheckCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A YAML or JSON file.")
    private Path file;

    @Override
    public void run() {
        command.commandLine()
                .getOut()
                .println(file + ": " + (Yaml.read(file).get("scanners").isGiven() ? rig() : scenario()));
    }

    private String rig() {
        return "a valid rig; scanners: " + Rig.load(file).scanners().size();
    }

    private String scenario() {
        Scenario scenario = Scenario.load(file);
        scenario.notices().forEach(notice -> command.commandLine().getOut().println("Note: " + notice));
        Rig rig = scenario.rig();
        return Text.format(
                "a valid scenario; floor: %.1f square metres, doors: %d, exhibits: %d, scanners: %d",
                scenario.site().floor().getArea(),
                scenario.site().doors().size(),
                scenario.attractions().size(),
                rig == null ? 0 : rig.scanners().size());
    }
}
