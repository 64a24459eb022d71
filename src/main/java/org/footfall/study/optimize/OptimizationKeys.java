package org.footfall.study.optimize;

import static org.footfall.io.Values.choice;
import static org.footfall.io.Values.either;
import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.number;
import static org.footfall.io.Values.whole;

import java.nio.file.Path;
import java.util.List;
import org.footfall.io.Change;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.ValueType;
import org.footfall.io.Values;
import org.footfall.site.Figure;
import org.footfall.site.Figures;
import org.footfall.site.RigKeys;
import org.footfall.site.Scanner;
import org.footfall.study.batch.Seeds;

/** The keys of an optimisation. Its goal says which section it has. */
public final class OptimizationKeys {
    static final String USUAL_MODEL = "utm-30lx";

    private static final Section COMMON = Section.ofFile(
            "Optimisation",
            "A [search for a better design](design.md), as `footfall optimize` runs it. Its `goal` decides "
                    + "which further keys it has, and the sections below list those.");
    static final Key<String> NAME =
            COMMON.optional("name", Values.TEXT, "The title of the report. Without it, the goal is used.");
    static final Key<Path> SCENARIO =
            COMMON.needed("scenario", Values.FILE, "The scenario that the search starts from.");
    static final Key<List<Change>> SET =
            COMMON.optional("set", Change.LIST, "Changes to that scenario, in the form of `--set`.");
    static final Key<Goal> GOAL =
            COMMON.needed("goal", choice(Goal.class, OptimizationKeys::meaning), "What the design is to achieve.");

    static final Section MOVABLE = Section.of("Movable exhibit", "An exhibit that the search may move.");
    static final Key<String> ID =
            MOVABLE.needed("id", Values.TEXT, "The id of an exhibit of the scenario that has no `path`.");
    static final Key<Figure> OWN_ZONE = MOVABLE.optional(
            "zone",
            Figures.AREA,
            "The area that this exhibit must stay in. Without it, the `zone` of the whole file holds.");

    private static final Section LAYOUT = COMMON.extend(
            "Moving exhibits", "The file of the goals `least_crowding`, `even_spread` and `most_exhibits_seen`.");
    static final Key<Integer> LAYOUT_RUNS =
            LAYOUT.optional("runs", whole(50, 100_000), 1000, "How many simulated runs the search may use.");
    static final Key<Integer> SEED = LAYOUT.optional("seed", whole(1, 1_000_000), 1, "The seed of the search.");
    static final Key<List<Long>> LAYOUT_SEEDS = LAYOUT.optional(
            "seeds",
            Seeds.TYPE,
            50,
            "The seeds on which the result is compared with the given layout. The search never uses them.");
    static final Key<List<Setting>> EXHIBITS = LAYOUT.optional(
            "exhibits",
            listOf(MOVABLE),
            "The exhibits that may be moved. Without this key, all that have no `path` may be.");
    static final Key<Figure> ZONE = LAYOUT.optional(
            "zone",
            Figures.AREA,
            "The area that the exhibits must stay in. Without it, they may be anywhere on the floor.");
    static final Key<Double> CLEARANCE = LAYOUT.optional(
            "clearance",
            number(0, 10, "m"),
            1.5,
            "How far exhibits must be from each other and from the doors. Those that stand free must be as far "
                    + "from the walls too.");

    private static final Section KIT =
            Section.of("Scanners to place", "The scanners that the search has to place, which are all alike.");
    static final Key<Integer> COUNT = KIT.optional(
            "count",
            whole(1, 64),
            "How many scanners there are. For `fewest_scanners` it is the most that may be used. Without it, "
                    + "there are as many as in the scenario's rig, so it is needed where there is no rig.");
    static final Key<Setting> MODEL = KIT.optional(
            "model",
            RigKeys.MODEL.type(),
            "Their type. Without it, they are like the first scanner of the scenario's rig, or else " + "`"
                    + USUAL_MODEL + "`.");
    static final Key<Double> HEIGHT = KIT.optional(
            "height",
            RigKeys.HEIGHT.type(),
            Scanner.USUAL_HEIGHT,
            "The height of their beams above the floor. If the scenario has a rig, the default is the height of "
                    + "its first scanner.");
    static final Key<List<Figure>> WALLS = KIT.optional(
            "walls",
            listOf(Figures.LINE),
            "Lines along the walls on which scanners may be mounted. Without them, any wall may be used, except "
                    + "beside an exhibit.");

    private static final Section RIG = COMMON.extend("Placing scanners", "The file of the goal `best_tracking`.");
    static final Key<Integer> RIG_RUNS = RIG.optional(
            "runs",
            whole(1, 10_000),
            12,
            "How many whole runs the search may use for each number of scanners that it tries.");

    static {
        RIG.add(SEED);
    }

    static final Key<List<Long>> RIG_SEEDS = RIG.optional(
            "seeds",
            Seeds.TYPE,
            8,
            "The seeds on which the result is compared with as many evenly spaced scanners. The search never "
                    + "uses them.");
    static final Key<Setting> SCANNERS = RIG.optional(
            "scanners", KIT, "The scanners to place. Without this key, they are like those of the scenario's rig.");

    private static final Section FEWEST = RIG.extend("Fewest scanners", "The file of the goal `fewest_scanners`.");
    static final Key<Double> TARGET =
            FEWEST.needed("target", Values.SHARE, "The tracking score, IDF1, that the scanners must reach.");

    public static final ValueType<Setting> FILE = either(LAYOUT, RIG, FEWEST);

    private OptimizationKeys() {}

    static Section of(Goal goal) {
        return goal == Goal.FEWEST_SCANNERS ? FEWEST : goal.placesScanners() ? RIG : LAYOUT;
    }

    private static String meaning(Goal goal) {
        return switch (goal) {
            case LEAST_CROWDING -> "Moves exhibits so that visitors spend the least time in a crowd.";
            case EVEN_SPREAD -> "Moves exhibits so that viewing time is spread evenly over them.";
            case MOST_EXHIBITS_SEEN -> "Moves exhibits so that each visitor stops at as many as possible.";
            case BEST_TRACKING -> "Places a given number of scanners for the best tracking score, IDF1.";
            case FEWEST_SCANNERS -> "Finds and places the fewest scanners whose IDF1 reaches a `target`.";
        };
    }
}
