package org.footfall.plan;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.Input;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.report.PlanPicture;
import org.footfall.scenario.Scenario;
import org.locationtech.jts.geom.TopologyException;

/** A floor plan as a scenario that has been checked. Nothing is written. */
public final class PlanImport {
    /** The extensions of the files that can be imported. */
    public static final List<String> EXTENSIONS = List.of("dxf", "wkt", "txt", "yaml", "yml");

    /** Follows the plan's name in an error about what was made of it. */
    static final String AS_A_SCENARIO = ", as a scenario";

    private static final int MOST_WKT_BYTES = 16 << 20;
    private static final int PREVIEW_WIDTH = 900;

    private final String yaml;
    private final List<String> notices;
    private final Layout layout;
    private final Scenario scenario;

    private PlanImport(Path file, Choices choices) throws IOException {
        Notices said = new Notices();
        Drawing drawing = drawing(file, choices, said);
        Size.check(drawing, choices);
        if (choices.units() == null && drawing.stated() == null) {
            said.add("The file names no unit, so it is taken to be in metres; --units changes that");
        }
        layout = new Layout(drawing, said);
        if (layout.doors.isEmpty()) {
            said.add("The plan has no doors, so nobody comes in until you add some; the scenario says where");
        }
        notices = said.lines();
        String name = FilenameUtils.getBaseName(file.toString());
        yaml = ScenarioText.of(name, layout, notices);
        scenario = Scenario.read(Yaml.parse(file + AS_A_SCENARIO, yaml), name, List.of());
    }

    /** Reads a DXF file, a WKT file or a ROS map's YAML file. Wrong input throws {@link InputException}. */
    public static PlanImport read(Path file, Choices choices) {
        try {
            return new PlanImport(file, choices);
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        } catch (TopologyException e) {
            throw new InputException(file, "its lines are too tangled to make a floor of: " + e.getMessage());
        }
    }

    /** Those of a DXF file that hold shapes, for a user to pick from. Other plans have none. */
    public static List<String> layers(Path file) {
        if (!FilenameUtils.getExtension(file.toString()).equalsIgnoreCase("dxf")) {
            return List.of();
        }
        try {
            // In the smallest unit, curves are cut into the fewest sides.
            return List.copyOf(new DxfShapes(DxfFile.read(file), Unit.MM).byLayer.keySet());
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    private static Drawing drawing(Path file, Choices choices, Notices notices) throws IOException {
        String extension = FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
        if (!EXTENSIONS.contains(extension)) {
            throw new InputException(
                    file,
                    "a plan is a .dxf file, a .wkt file, or the .yaml file of a ROS map"
                            + (extension.equals("dwg") ? "; save it as ASCII DXF" : ""));
        }
        if (extension.equals("dxf")) {
            return DxfPlan.read(file, choices, notices);
        }
        if (choices.picksLayers()) {
            throw new InputException(file, "only a DXF file has layers to pick");
        }
        Input.checkSize(file, MOST_WKT_BYTES);
        return extension.startsWith("y") ? RosMap.read(file, choices, notices) : WktPlan.read(file, choices);
    }

    /** The scenario's text, with the notices as comments. */
    public String yaml() {
        return yaml;
    }

    /** What was skipped, moved or assumed. */
    public List<String> notices() {
        return notices;
    }

    /** One line, by which to check the units. */
    public String summary() {
        return Text.format(
                "%s; floor: %.0f square metres, obstacles: %d, doors: %d, exhibits: %d",
                Size.describe(layout.outline.geometry().getEnvelopeInternal(), 1),
                scenario.site().floor().getArea(),
                layout.obstacles.size(),
                layout.doors.size(),
                layout.exhibits.size());
    }

    /** A PNG picture, with crowds in green and suggested doors ringed. */
    public byte[] preview() {
        PlanPicture picture = new PlanPicture(scenario.site(), scenario.name(), PREVIEW_WIDTH).axes();
        layout.crowds.forEach(
                crowd -> picture.tint(crowd.area().intersection(scenario.site().floor())));
        layout.suggestedDoors.forEach(door -> picture.mark(door.at(0.5), "a door could go here"));
        return picture.png();
    }
}
