package org.footfall.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.footfall.io.Output;
import org.footfall.plan.Choices;
import org.footfall.plan.PlanImport;
import org.footfall.plan.Role;
import org.footfall.plan.Unit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Turns a floor plan into a scenario, with a picture of it.")
final class ImportCommand implements Runnable {
    @Mixin
    private Screen screen;

    @Parameters(paramLabel = "PLAN", description = "A DXF file, a WKT file, or a ROS map's YAML file.")
    private Path plan;

    @Option(
            names = "--out",
            paramLabel = "SCENARIO",
            required = true,
            description = "The new scenario, with a PNG of the same name.")
    private Path out;

    @Option(
            names = "--units",
            paramLabel = "UNIT",
            description = "What the plan is drawn in: mm, cm, dm, m, in, ft or yd. Default: what the file says, or m.")
    private @Nullable Unit units;

    @Option(
            names = "--floor",
            paramLabel = "LAYER",
            description = "A layer with the floor's outline. Each of these options may be repeated.")
    private List<String> floor = new ArrayList<>();

    @Option(
            names = "--walls",
            paramLabel = "LAYER",
            description = "A layer of walls and obstacles. Without a floor, they give the outline too.")
    private List<String> walls = new ArrayList<>();

    @Option(names = "--doors", paramLabel = "LAYER", description = "A layer that marks doors in the outline.")
    private List<String> doors = new ArrayList<>();

    @Option(names = "--exhibits", paramLabel = "LAYER", description = "A layer of exhibits.")
    private List<String> exhibits = new ArrayList<>();

    @Option(names = "--crowds", paramLabel = "LAYER", description = "A layer of areas where people stand at the start.")
    private List<String> crowds = new ArrayList<>();

    @Override
    public void run() {
        Path picture = Output.checkNewWithPicture(out);
        PlanImport imported = PlanImport.read(
                plan,
                new Choices(
                        units,
                        Map.of(
                                Role.FLOOR,
                                floor,
                                Role.WALLS,
                                walls,
                                Role.DOORS,
                                doors,
                                Role.EXHIBITS,
                                exhibits,
                                Role.CROWDS,
                                crowds)));
        Output.write(out, imported.yaml());
        Output.write(picture, imported.preview());
        imported.notices().forEach(screen::note);
        screen.say(imported.summary());
        screen.say("Scenario: " + out + "  Picture: " + picture);
    }
}
