package org.footfall.study.validation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.Change;
import org.footfall.io.InputException;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.report.Picture;
import org.footfall.scenario.Scenario;
import org.footfall.scenario.ScenarioKeys;
import org.jspecify.annotations.Nullable;

/** A scenario file with a {@code validation} block: its cases, what is measured on them, and the pass bounds. */
public final class Trial {

    /** What came of a trial. */
    public record Result(String name, String about, List<Verdict> verdicts, List<Picture> pictures) {
        public long count(Verdict.Outcome outcome) {
            return verdicts.stream()
                    .filter(verdict -> verdict.outcome() == outcome)
                    .count();
        }
    }

    private final String name;
    private final String about;
    private final boolean quick;
    private final int runs;
    private final @Nullable String data;
    private final Map<String, Case> cases = new LinkedHashMap<>();
    private final List<Check> checks;
    private final @Nullable Curve curve;

    public Trial(Path file) {
        Setting root = Yaml.read(file);
        Setting block = root.read(ValidationKeys.VALIDATION);
        if (block.get(ValidationKeys.CHECKS).list().isEmpty()) {
            throw block.get(ValidationKeys.CHECKS).error("a validation scenario needs at least one check");
        }
        name = root.read(ScenarioKeys.NAME, FilenameUtils.getBaseName(file.toString()));
        about = block.read(ValidationKeys.ABOUT, "");
        quick = block.read(ValidationKeys.QUICK);
        runs = block.read(ValidationKeys.RUNS);
        data = block.find(ValidationKeys.DATA);
        if (block.get(ValidationKeys.CASES).list().isEmpty()) {
            cases.put("", readCase(file, block, "", block));
        } else if (block.has(ValidationKeys.SET) || block.has(ValidationKeys.REAL)) {
            throw block.error("where there are 'cases', each has its own 'set' and 'real'");
        }
        for (Setting entry : block.get(ValidationKeys.CASES).list()) {
            String id = ValidationKeys.CASE.read(entry).read(ValidationKeys.ID);
            if (cases.put(id, readCase(file, block, id, entry)) != null) {
                throw entry.get(ValidationKeys.ID).error("another case is already called '" + id + "'");
            }
        }
        checks = block.get(ValidationKeys.CHECKS).list().stream()
                .map(entry -> new Check(entry, cases))
                .toList();
        curve = block.has(ValidationKeys.CHART)
                ? Curve.read(block.get(ValidationKeys.CHART), List.copyOf(cases.values()))
                : null;
    }

    /** A case's changes apply to the measures too, which often move with the walls. */
    private static Case readCase(Path file, Setting block, String id, Setting entry) {
        Setting changed = Yaml.read(file);
        List<Change> changes = new ArrayList<>(Change.all("rig=null"));
        for (Change change : entry.read(ValidationKeys.SET)) {
            if (change.reaches(ValidationKeys.VALIDATION.name())) {
                change.applyTo(changed);
            } else {
                changes.add(change);
            }
        }
        Scenario scenario =
                Scenario.load(block.has(ValidationKeys.SCENARIO) ? block.read(ValidationKeys.SCENARIO) : file, changes);
        Map<String, Measure> measures =
                Measures.read(changed.get(ValidationKeys.VALIDATION).get(ValidationKeys.MEASURES), scenario.site());
        entry.get(ValidationKeys.REAL).allowKeys(List.copyOf(measures.keySet()));
        return new Case(id, scenario, measures, entry.read(ValidationKeys.REAL));
    }

    /** The trials of a file, or of all YAML files in a folder. */
    public static List<Trial> load(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(new Trial(path));
        }
        try (Stream<Path> files = Files.list(path)) {
            List<Trial> trials = files.filter(file -> file.toString().matches("(?i).*\\.ya?ml"))
                    .sorted()
                    .map(Trial::new)
                    .toList();
            if (trials.isEmpty()) {
                throw new InputException(path, "there is no YAML file in this folder");
            }
            return trials;
        } catch (IOException e) {
            throw new InputException(path, InputException.describe(e));
        }
    }

    public boolean isQuick() {
        return quick;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Runs each case on consecutive seeds. {@code dataFolder} holds the real data sets, if the user has them. */
    public Result run(long firstSeed, @Nullable Path dataFolder) {
        ObservedRuns real = dataFolder == null || data == null
                ? ObservedRuns.NONE
                : new ObservedRuns(ObservedRun.read(dataFolder.resolve(data)));
        List<Case.Result> results = new ArrayList<>();
        List<Picture> pictures = new ArrayList<>();
        for (Case each : cases.values()) {
            ObservedRuns observed = new ObservedRuns(IntStream.range(0, runs)
                    .parallel()
                    .mapToObj(run -> ObservedRun.simulate(each.scenario(), firstSeed + run))
                    .toList());
            results.add(each.measure(observed, real));
            if (results.size() == (cases.size() + 1) / 2) {
                pictures.addAll(CasePictures.of(each, observed, real));
            }
        }
        if (curve != null) {
            pictures.add(0, curve.draw(results));
        }
        List<Verdict> verdicts = new ArrayList<>();
        checks.forEach(check -> verdicts.addAll(check.judge(results)));
        int faults = results.stream().mapToInt(Case.Result::faults).sum();
        verdicts.add(Verdict.of("stuck or through a wall", (double) faults, null, "nobody", faults == 0));
        return new Result(name, about, verdicts, pictures);
    }
}
