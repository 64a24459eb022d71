package org.footfall.scenario;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.footfall.control.Controller;
import org.footfall.io.Change;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.jspecify.annotations.Nullable;

/**
 * A scenario that has been read and checked.
 *
 * @param duration seconds
 * @param capacity the most bodies that the doors let be on the floor at once
 * @param playback recorded paths that take the place of the arrivals
 * @param controller makes the one that steers the exhibits
 * @param notices what the user should know before it runs
 * @param resolved the file as plain values, with its rig, models and defaults written out
 */
public record Scenario(
        String name,
        double duration,
        Site site,
        List<Attraction> attractions,
        List<Arrival> arrivals,
        int capacity,
        @Nullable Playback playback,
        @Nullable Rig rig,
        @Nullable Supplier<Controller> controller,
        List<String> notices,
        Object resolved) {

    /** Reads a YAML or JSON file, and applies changes of the form {@code key.path=value}. */
    public static Scenario load(Path file, String... changes) {
        return load(file, Change.all(changes));
    }

    public static Scenario load(Path file, List<Change> changes) {
        return read(Yaml.read(file), FilenameUtils.getBaseName(file.toString()), changes);
    }

    public static Scenario parse(String yaml, String... changes) {
        return parse(yaml, Change.all(changes));
    }

    public static Scenario parse(String yaml, List<Change> changes) {
        return read(Yaml.parse("scenario", yaml), "scenario", changes);
    }

    public static Scenario read(Setting root, String fallbackName, List<Change> changes) {
        change(root, changes);
        return ScenarioReader.read(root, fallbackName);
    }

    /** A change that reaches into a rig's own file brings that into the tree. */
    public static void change(Setting root, List<Change> changes) {
        for (Change change : changes) {
            if (change.reaches(ScenarioKeys.RIG.name())) {
                Rig.inline(root.get(ScenarioKeys.RIG));
            }
            change.applyTo(root);
        }
    }

    /** The files that it needs besides its {@link #resolved} text. */
    public List<Path> files() {
        Stream<Path> classes = attractions.stream()
                .map(Attraction::behaviour)
                .filter(Objects::nonNull)
                .flatMap(behaviour -> behaviour.files().stream())
                .distinct();
        return Stream.concat(recordings().stream().flatMap(each -> each.files().stream()), classes)
                .toList();
    }

    /** The real tracks that it replays, or that its arrivals come from. */
    public List<Playback> recordings() {
        return playback != null
                ? List.of(playback)
                : arrivals.stream()
                        .map(Arrival::source)
                        .filter(Arrival.Recorded.class::isInstance)
                        .map(source -> ((Arrival.Recorded) source).recording())
                        .toList();
    }
}
