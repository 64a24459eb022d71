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
import org.footfall.scenario.Playback;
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
    /** Where its real data is, if it has any and the user has given it. */
    private final @Nullable Path data;

    /** Empty when it cannot run without the data.  */
    private final Map<String, Case> cases = new LinkedHashMap<>();

    private final List<Check> checks;
    private final @Nullable Curve curve;

    /** {@code dataFolder} holds the real data sets, if the user has them. */
    public Trial(Path file, @Nullable Path dataFolder) {
        Setting root = Yaml.read(file);
        Setting block = root.read(ValidationKeys.VALIDATION);
        if (block.get(ValidationKeys.CHECKS).list().isEmpty()) {
            throw block.get(ValidationKeys.CHECKS).error("a validation scenario needs at least one check");
        }
        name = root.read(ScenarioKeys.NAME, FilenameUtils.getBaseName(file.toString()));
        about = block.read(ValidationKeys.ABOUT, "");
        quick = block.read(ValidationKeys.QUICK);
        runs = block.read(ValidationKeys.RUNS);
        boolean hasData = block.has(ValidationKeys.DATA);
        data = hasData && dataFolder != null ? dataFolder.resolve(block.read(ValidationKeys.DATA)) : null;
        if (hasData
                && data == null
                && !recordedArrivals(Yaml.read(scenarioFile(file, block))).isEmpty()) {
            checks = List.of();
            curve = null;
            return;
        }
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
    private Case readCase(Path file, Setting block, String id, Setting entry) {
        Setting changed = Yaml.read(file);
        List<Change> changes = new ArrayList<>(Change.all("rig=null"));
        for (Change change : entry.read(ValidationKeys.SET)) {
            if (change.reaches(ValidationKeys.VALIDATION.name())) {
                change.applyTo(changed);
            } else {
                changes.add(change);
            }
        }
        Setting root = Yaml.read(scenarioFile(file, block));
        Scenario.change(root, changes);
        Path folder = data;
        if (folder != null) {
            recordedArrivals(root)
                    .forEach(arrival -> arrival.get(Playback.FOLDER)
                            .defaultTo(folder.toAbsolutePath().toString()));
        }
        Scenario scenario = Scenario.read(root, name, List.of());
        Map<String, Measure> measures =
                Measures.read(changed.get(ValidationKeys.VALIDATION).get(ValidationKeys.MEASURES), scenario.site());
        entry.get(ValidationKeys.REAL).allowKeys(List.copyOf(measures.keySet()));
        return new Case(id, scenario, measures, entry.read(ValidationKeys.REAL));
    }

    private static Path scenarioFile(Path file, Setting block) {
        return block.has(ValidationKeys.SCENARIO) ? block.read(ValidationKeys.SCENARIO) : file;
    }

    private static List<Setting> recordedArrivals(Setting scenario) {
        return scenario.has(ScenarioKeys.REPLAY) ? List.of() : Playback.blocks(scenario);
    }

    /** The trials of a file, or of all YAML files in a folder. */
    public static List<Trial> load(Path path, @Nullable Path dataFolder) {
        if (!Files.isDirectory(path)) {
            return List.of(new Trial(path, dataFolder));
        }
        try (Stream<Path> files = Files.list(path)) {
            List<Trial> trials = files.filter(file -> file.toString().matches("(?i).*\\.ya?ml"))
                    .sorted()
                    .map(file -> new Trial(file, dataFolder))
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

    /** Runs each case on consecutive seeds. */
    public Result run(long firstSeed) {
        if (cases.isEmpty()) {
            Verdict skipped =
                    new Verdict("all checks", null, null, "its arrivals need --data", Verdict.Outcome.SKIPPED);
            return new Result(name, about, List.of(skipped), List.of());
        }
        List<Case.Result> results = new ArrayList<>();
        List<Picture> pictures = new ArrayList<>();
        for (Case each : cases.values()) {
            ObservedRuns observed = new ObservedRuns(IntStream.range(0, runs)
                    .parallel()
                    .mapToObj(run -> ObservedRun.simulate(each.scenario(), firstSeed + run))
                    .toList());
            List<ObservedRun> recorded = ObservedRun.recorded(each.scenario());
            ObservedRuns real =
                    new ObservedRuns(recorded.isEmpty() && data != null ? ObservedRun.read(data) : recorded);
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
        results.forEach(result -> verdicts.addAll(unchecked(result)));
        int faults = results.stream().mapToInt(Case.Result::faults).sum();
        verdicts.add(Verdict.of("stuck or through a wall", (double) faults, null, "nobody", faults == 0));
        return new Result(name, about, verdicts, pictures);
    }

    /** The measures that have a real figure and no check. */
    private List<Verdict> unchecked(Case.Result result) {
        return result.real().keySet().stream()
                .filter(measure -> checks.stream().noneMatch(check -> check.isOf(measure)))
                .map(measure -> new Verdict(
                        measure + (result.id().isEmpty() ? "" : ", " + result.id()),
                        result.simulated().get(measure),
                        result.real().get(measure),
                        "no bound",
                        Verdict.Outcome.SHOWN))
                .toList();
    }
}
