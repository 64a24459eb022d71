package org.footfall.site;

import static org.footfall.io.Values.either;
import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.number;

import java.util.List;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Values;
import org.footfall.math.Point;

/** The keys of a rig and of its scanners. */
public final class RigKeys {
    static final Section SCANNER = Section.of("Scanner", "One mounted laser scanner.");
    static final Key<String> ID = SCANNER.optional(
            "id", Values.TEXT, "Its name. Without one, the scanners are `scanner-1`, `scanner-2` and so on.");
    public static final Key<Setting> MODEL = SCANNER.optional(
            "model",
            either(Values.TEXT.as("a name", Setting::text), Values.FILE, ScannerModel.KEYS),
            "Its type, which is needed only to simulate it. The built-in names are `"
                    + String.join("`, `", Rig.BUILT_IN_MODELS) + "`.");
    public static final Key<Point> AT = SCANNER.needed(
            "at", Figures.POINT, "Where it is. In a scenario, that must be on the floor and outside the obstacles.");
    static final Key<Double> HEADING =
            SCANNER.optional("heading", number(-360, 360, "degrees"), 0, "The direction in which it looks.");
    public static final Key<Double> HEIGHT = SCANNER.optional(
            "height", number(0, 3, "m"), Scanner.USUAL_HEIGHT, "The height of its beams above the floor.");
    static final Key<Boolean> UPSIDE_DOWN = SCANNER.optional(
            "upside_down",
            Values.FLAG,
            false,
            "Whether it hangs upside down, so that its beams turn clockwise when seen from above.");
    static final Key<String> TOPIC = SCANNER.optional(
            "topic", Values.TEXT, "The topic that holds its scans in a [recording](commands.md#track).");
    static final Key<Address> DEVICE = SCANNER.optional(
            "device",
            Values.TEXT.as("an address", Address::read),
            "Where the [real scanner](hardware.md) is attached, such as `scip:/dev/ttyACM0`.");

    public static final Section FILE = Section.ofFile(
            "Rig", "The scanners of a site. A rig is a file of its own, or stands under the key `rig` of a scenario.");
    public static final Key<List<Setting>> SCANNERS = FILE.needed(
            "scanners", listOf(SCANNER), "The scanners, of which there are 1 to " + Rig.MOST_SCANNERS + ".");
    public static final Key<Setting> ERRORS =
            FILE.optional("errors", Mounting.KEYS, "How far simulated scanners really are from what this file states.");

    private RigKeys() {}
}
