package org.footfall.study.sweep;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.footfall.classifier.ExternalClassifier;
import org.footfall.io.Change;
import org.footfall.io.Input;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.run.Model;
import org.footfall.scenario.Playback;
import org.footfall.scenario.Scenario;
import org.footfall.study.batch.ScoredRun;

/**
 * One setting of all axes, as texts that need no other file.
 *
 * @param labels its value on each axis
 * @param bins the index of its level on each axis
 * @param files the others that it reads
 * @param changes that it was made from
 * @param duration seconds
 * @param wholeReplay whether it replays tracks to their end, so that more time would add nothing
 */
record Variant(
        int number,
        List<String> labels,
        List<Integer> bins,
        String scenario,
        Model model,
        List<Path> files,
        List<Change> changes,
        double duration,
        boolean wholeReplay) {
    private static final String SCENARIO = "scenario";
    private static final String MODEL = "model";

    /** Besides a scenario's keys, the changes may name {@code scenario}, {@code model} and the keys below that. */
    static Variant of(int number, List<String> labels, List<Integer> bins, List<Change> changes) {
        Change file = last(changes, SCENARIO).orElseThrow();
        Scenario scenario = Scenario.load(
                Path.of(file.folder()).resolve(file.value()),
                changes.stream()
                        .filter(change -> !Set.of(SCENARIO, MODEL).contains(change.key()) && !change.reaches(MODEL))
                        .toList());
        Model model = last(changes, MODEL)
                .map(name -> Model.named(name.value(), Path.of(name.folder()), name.source()))
                .orElse(Model.DEFAULT);
        if (changes.stream().anyMatch(change -> change.reaches(MODEL))) {
            Setting tree = Yaml.parse(model.name(), model.toYaml());
            changes.stream()
                    .filter(change -> change.reaches(MODEL))
                    .forEach(change -> change.below().applyTo(tree));
            model = Model.read(model.name() + ", changed", tree);
        }
        Playback playback = scenario.playback();
        ExternalClassifier own = model.classifier();
        return new Variant(
                number,
                labels,
                bins,
                Yaml.write(scenario.resolved()),
                model,
                Stream.concat(scenario.files().stream(), own == null ? Stream.empty() : own.files().stream())
                        .toList(),
                changes,
                scenario.duration(),
                playback != null && scenario.duration() >= playback.duration());
    }

    /** Whether it would end early in a comparison that lasts some seconds. */
    boolean endsBefore(double seconds) {
        return duration < seconds && !wholeReplay;
    }

    Variant lasting(double seconds) {
        return of(
                number,
                labels,
                bins,
                Stream.concat(changes.stream(), Stream.of(Change.of("duration=" + seconds)))
                        .toList());
    }

    /** Those that have one level of an axis. */
    static List<Variant> at(List<Variant> variants, int axis, int level) {
        return variants.stream()
                .filter(variant -> variant.bins.get(axis) == level)
                .toList();
    }

    static Optional<Change> last(List<Change> changes, String key) {
        return changes.stream().filter(change -> change.key().equals(key)).reduce((earlier, later) -> later);
    }

    /** It changes when anything does that the variant's runs depend on. */
    String fingerprint() {
        return DigestUtils.sha256Hex(
                scenario + model.toYaml() + files.stream().map(Input::sha256).toList());
    }

    ScoredRun run(long seed) {
        return new ScoredRun("runs/variant-" + number + "-seed-" + seed, scenario, model.toYaml(), seed);
    }

    private Path file(Path out, String ending) {
        return out.resolve("variants").resolve(number + ending);
    }

    private boolean hasBuiltInModel() {
        return model.equals(Model.DEFAULT) || model.equals(Model.PAPER);
    }

    void write(Path out) {
        Output.makeFolder(out.resolve("variants"));
        Output.write(file(out, ".yaml"), scenario);
        if (!hasBuiltInModel()) {
            Output.write(file(out, "-model.yaml"), model.toYaml());
        }
    }

    /** The command that gives one of its runs in full, once it is written. */
    String replay(Path out, long seed) {
        return Text.command(
                "footfall",
                "run",
                file(out.toAbsolutePath().normalize(), ".yaml"),
                "--seed",
                seed,
                "--input",
                "simulated",
                "--model",
                hasBuiltInModel() ? model.name() : file(out.toAbsolutePath().normalize(), "-model.yaml"));
    }
}
