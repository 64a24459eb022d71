package org.footfall.study.optimize;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.footfall.io.Change;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.io.YamlEdit;
import org.footfall.scenario.Playback;
import org.footfall.scenario.Scenario;
import org.footfall.scenario.ScenarioKeys;
import org.footfall.site.Exhibit;
import org.footfall.site.RigKeys;
import org.footfall.site.SiteFile;
import org.jspecify.annotations.Nullable;

/** The user's scenario file, to be tried and written with changes. */
record ScenarioEdits(Path file, List<Change> base) {

    /** A change of one key to some plain values. */
    static Change set(String key, @Nullable Object value) {
        return Change.of(key + "=" + Json.line(value).strip());
    }

    private List<Change> and(List<Change> changes) {
        return Stream.concat(base.stream(), changes.stream()).toList();
    }

    Scenario with(List<Change> changes) {
        return Scenario.load(file, and(changes));
    }

    /** The file's tree, as written. */
    Setting tree(List<Change> changes) {
        Setting root = Yaml.read(file);
        Scenario.change(root, and(changes));
        return root;
    }

    /** Gives exhibits new places, by their index in the file. It sets the whole list, since a path would take an index for an id such as 2. */
    Change moving(Map<Integer, Exhibit> moved) {
        Setting all = tree(List.of()).get(ScenarioKeys.EXHIBITS);
        moved.forEach((index, exhibit) -> SiteFile.exhibit(exhibit).forEach((key, value) -> {
            if (!key.equals("id")) {
                set(key, value).applyTo(all.list().get(index));
            }
        }));
        return set("exhibits", all.plain());
    }

    /** With its comments, and with the paths in it put right for its new place. */
    void write(List<Change> changes, Path to) {
        Setting root = tree(changes);
        Path folder = to.resolveSibling(".");
        Stream<Setting> models = root.get(ScenarioKeys.RIG).isText()
                ? Stream.empty()
                : root.get(ScenarioKeys.RIG).get(RigKeys.SCANNERS).list().stream()
                        .map(scanner -> scanner.get(RigKeys.MODEL));
        Setting background = root.get(ScenarioKeys.BACKGROUND);
        Stream.concat(
                        Stream.of(
                                root.get(ScenarioKeys.RIG),
                                background.isText() ? background : background.get(ScenarioKeys.IMAGE)),
                        models)
                .filter(name -> name.isText() && Files.isRegularFile(name.file()))
                .forEach(name -> name.defaultTo(Text.path(folder, name.file())));
        for (Setting block : Playback.blocks(root)) {
            Setting data = block.get(Playback.FOLDER);
            data.defaultTo(Text.path(folder, data.folder()));
        }
        Output.write(to, YamlEdit.merge(Yaml.text(Yaml.bytes(file)), Objects.requireNonNull(root.plain())));
    }
}
