package org.footfall.app.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.Change;
import org.footfall.io.InputException;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;

/** The kinds of YAML file, so that one which is given to the wrong command is named for what it is. */
enum FileKind {
    EXPERIMENT("an experiment", "which 'footfall experiment' checks and runs", "vary", "study"),
    SCENARIO("a scenario", "which 'footfall run' takes", "floor"),
    OPTIMISATION("an optimisation", "which 'footfall optimize' checks and runs", "goal"),
    RIG("a rig", "which a scenario names as its 'rig'", "scanners"),
    SCANNER_MODEL("a scanner's model", "which a rig names as a 'model'", "beams"),
    MODEL("a classifier's model", "which --model takes", "classifier"),
    RUN("a run's run.json", "whose key 'scenario' holds what was run", "complete");

    private final String title;
    private final String use;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> keys;

    /** The first kind with one of its {@code keys} at a file's top is that file's. */
    FileKind(String title, String use, String... keys) {
        this.title = title;
        this.use = use;
        this.keys = List.of(keys);
    }

    static Optional<FileKind> of(Setting root) {
        // An optimisation has 'scanners' too.
        boolean namesAScenario = root.keys().contains("scenario");
        return Arrays.stream(values())
                .filter(kind -> kind != RIG || !namesAScenario)
                .filter(kind -> !Collections.disjoint(kind.keys, root.keys()))
                .findFirst();
    }

    /** Refuses a file that is clearly of another kind. */
    Setting check(Path file, Setting root) {
        of(root).filter(found -> found != this).ifPresent(found -> {
            throw new InputException(file, title + " is needed, but this is " + found.title + ", " + found.use);
        });
        return root;
    }

    static Scenario scenario(Path file, List<Change> changes) {
        return scenario(file, Yaml.read(file), changes);
    }

    static Scenario scenario(Path file, Setting root, List<Change> changes) {
        return Scenario.read(SCENARIO.check(file, root), FilenameUtils.getBaseName(file.toString()), changes);
    }

    static Rig rig(Path file) {
        return Rig.read(RIG.check(file, Yaml.read(file)));
    }
}
