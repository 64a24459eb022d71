package org.footfall.study.papers;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.footfall.io.Change;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Values;
import org.footfall.scenario.Scenario;
import org.footfall.study.batch.Seeds;

/** The simulations that an entry of an experiment asks for, by its keys {@code scenario}, {@code set} and {@code seeds}. */
final class Simulated {

    private static final Section KEYS = Section.of("Simulation", "What to simulate.");
    static final Key<Path> SCENARIO = KEYS.needed("scenario", Values.FILE, "The scenario to simulate.");
    private static final Key<List<Change>> SET =
            KEYS.optional("set", Change.LIST, "Changes to that scenario, in the form of `--set`.");
    private static final Key<List<Long>> SEEDS = KEYS.optional("seeds", Seeds.TYPE, 1, "The seeds on which it runs.");

    private Simulated() {}

    /** Gives a section these keys. */
    static void addKeysTo(Section section) {
        KEYS.keys().forEach(section::add);
    }

    /** A new one each time, since a scenario is not for several threads. */
    static Scenario scenario(Setting entry, Stream<String> more) {
        return Scenario.load(
                entry.read(SCENARIO),
                Stream.concat(entry.read(SET).stream(), more.map(Change::of)).toList());
    }

    static List<Long> seeds(Setting entry) {
        return entry.read(SEEDS);
    }
}
