package org.footfall.study.papers;

import java.util.List;
import java.util.stream.Stream;
import org.footfall.io.Change;
import org.footfall.io.Setting;
import org.footfall.scenario.Scenario;
import org.footfall.study.batch.Seeds;

/** The simulations that an entry of an experiment asks for, by its keys {@code scenario}, {@code set} and {@code seeds}. */
final class Simulated {

    private Simulated() {}

    /** A new one each time, since a scenario is not for several threads. */
    static Scenario scenario(Setting entry, Stream<String> more) {
        return Scenario.load(
                entry.get("scenario").file(),
                Stream.concat(Change.read(entry.get("set")).stream(), more.map(Change::of))
                        .toList());
    }

    static List<Long> seeds(Setting entry) {
        return Seeds.read(entry.get("seeds"), 1);
    }
}
