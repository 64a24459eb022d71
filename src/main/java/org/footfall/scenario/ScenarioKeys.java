package org.footfall.scenario;

import static org.footfall.io.Values.either;
import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.number;
import static org.footfall.io.Values.whole;

import java.nio.file.Path;
import java.util.List;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Values;
import org.footfall.site.Figures;
import org.footfall.site.RigKeys;
import org.footfall.site.SiteKeys;

/** The keys at the top of a scenario. */
public final class ScenarioKeys {
    static final String NO_CONTROLLER = "none";

    private static final Section PICTURE = Section.of(
            "Background",
            "A picture that the [studio](studio.md) shows under the plan, to trace the walls from. A run "
                    + "ignores it.");
    public static final Key<Path> IMAGE = PICTURE.optional("image", Values.FILE, "A PNG or JPEG image.");

    static {
        PICTURE.optional("at", Figures.POINT, List.of(0, 0), "Where the lower left corner of the image lies.");
        PICTURE.optional(
                "width",
                number(0, Figures.COORDINATE.most(), "m"),
                20,
                "The width of the floor that the image covers.");
        PICTURE.optional("opacity", Values.SHARE, 0.5, "How strongly the image shows, where 0 is not at all.");
    }

    public static final Section FILE = Section.ofFile(
            "Scenario",
            "A site and its visitors, as `footfall run` takes them. Only the outline of the floor is needed.");
    public static final Key<String> NAME =
            FILE.optional("name", Values.TEXT, "The title of the report. Without it, the name of the file is used.");
    static final Key<Double> DURATION = FILE.optional(
            "duration",
            number(0.1, 7 * 24 * 3600, "s"),
            600,
            "How much time is simulated. With `replay`, the default is the whole of the recorded paths.");

    static {
        FILE.add(SiteKeys.FLOOR);
        FILE.add(SiteKeys.DOORS);
    }

    public static final Key<List<Setting>> EXHIBITS = FILE.add(SiteKeys.EXHIBITS.withType(listOf(ExhibitKeys.KEYS)));
    static final Key<List<Setting>> PROFILES =
            FILE.optional("profiles", listOf(Profile.KEYS), "Sorts of visitor, which arrivals refer to by id.");
    static final Key<List<Setting>> PARTY_TYPES = FILE.optional(
            "party_types",
            listOf(PartyTypeKeys.KEYS),
            "Types of party besides the built-in ones, which a `mix` names by id.");
    static final Key<List<Setting>> ARRIVALS = FILE.optional(
            "arrivals",
            listOf(ArrivalKeys.KEYS),
            "Who comes, where and when. Without this key, each door has an arrival with all the defaults.");
    static final Key<Integer> CAPACITY = FILE.optional(
            "capacity",
            whole(1, 1_000_000),
            "While the floor holds this many bodies, parties wait at the doors. The party that has waited "
                    + "longest goes first, and comes in whole. Without this key there is no limit.");
    public static final Key<Setting> REPLAY =
            FILE.optional("replay", Playback.KEYS, "Recorded paths, in place of `arrivals`.");
    public static final Key<Setting> RIG = FILE.optional(
            "rig",
            either(Values.FILE, RigKeys.FILE),
            "The scanners. Without a rig, a run gives only the truth: what the simulated people did.");
    public static final Key<String> CONTROLLER = FILE.optional(
            "controller",
            Values.TEXT,
            NO_CONTROLLER,
            "The Java class that [steers the exhibits](design.md#close-the-loop), such as `Spread`. It needs a "
                    + "`rig`, and does not go with `replay`.");
    public static final Key<Setting> BACKGROUND =
            FILE.optional("background", PICTURE, "A picture that the studio shows under the plan.");
    public static final Key<Setting> VALIDATION = FILE.optional(
            "validation",
            Values.ANY,
            "The measures and pass bounds for `footfall validate`. Other commands ignore them.");

    private ScenarioKeys() {}
}
