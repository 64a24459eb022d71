package org.footfall.study.validation;

import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.mapOf;
import static org.footfall.io.Values.whole;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.footfall.io.Change;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Values;
import org.footfall.scenario.ScenarioKeys;

/** The keys of a scenario's {@code validation} block. */
public final class ValidationKeys {
    static final Section CASE = Section.of("Case", "One variant of the scenario that is validated.");
    static final Key<String> ID = CASE.needed("id", Values.TEXT, "The name of the case.");
    static final Key<List<Change>> SET = CASE.optional(
            "set",
            Change.LIST,
            "Changes in the form of `--set`. They may reach the measures too, as `validation.measures`. Where "
                    + "there are `cases`, each case has its own.");
    static final Key<Map<String, Double>> REAL = CASE.optional(
            "real",
            mapOf("ids of measures", Check.FIGURE),
            "The figures that were measured on real people. Where there are `cases`, each case has its own.");

    private static final Section BLOCK = Section.of(
            "Validation",
            "What `footfall validate` [measures and checks](validation.md#writing-your-own) on a scenario.");
    static final Key<String> ABOUT = BLOCK.optional("about", Values.TEXT, "A description for the page of results.");
    static final Key<Path> SCENARIO = BLOCK.optional(
            "scenario", Values.FILE, "Another file to take the scenario from. Without it, the scenario is this file.");
    static final Key<Boolean> QUICK =
            BLOCK.optional("quick", Values.FLAG, false, "Whether `footfall validate --quick` runs it.");
    static final Key<Integer> RUNS =
            BLOCK.optional("runs", whole(1, 1000), 3, "The number of seeds on which each case runs.");
    static final Key<String> DATA = BLOCK.optional(
            "data",
            Values.TEXT,
            "A folder below the one that `--data` names. It holds real `tracks.csv` and `pairs.csv`, or "
                    + "subfolders of them. What is measured on those replaces `real`. Where the arrivals have `tracks`, this is the "
                    + "folder of those files, they are the real data, and the scenario is skipped without `--data`.");

    static {
        BLOCK.add(SET);
        BLOCK.add(REAL);
    }

    static final Key<List<Setting>> CASES =
            BLOCK.optional("cases", listOf(CASE), "The variants to run. Without any, the scenario is the only case.");
    static final Key<List<Setting>> MEASURES =
            BLOCK.optional("measures", listOf(MeasureKeys.KEYS), "What is measured in each case.");
    static final Key<List<Setting>> CHECKS = BLOCK.needed(
            "checks", listOf(Check.KEYS), "The bounds that the measures must keep to. There is at least one.");
    static final Key<Setting> CHART = BLOCK.optional("chart", Curve.KEYS, "A chart of one measure over the cases.");

    static final Key<Setting> VALIDATION = ScenarioKeys.VALIDATION.withType(BLOCK);

    /** A scenario with the keys of this block, which the scenario's own reader passes over. */
    public static final Section FILE = ScenarioKeys.FILE.replacing(VALIDATION);

    private ValidationKeys() {}
}
