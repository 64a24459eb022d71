package org.footfall.app.studio;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.InputException;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.io.YamlEdit;
import org.footfall.site.Rig;
import org.jspecify.annotations.Nullable;

/** Opens and saves scenarios. A save changes one file, whole or not at all. */
final class Documents {
    /** The version of a file that does not exist. */
    static final String NONE = "";

    /**
     * A scenario with its text, whose comments a save keeps.
     *
     * @param version a digest of the file as it was read
     * @param scenario with the content of the rig's file in place of its name
     */
    record Document(String file, String version, String text, Map<String, @Nullable Object> scenario) {}

    /** A save under a name in the document's folder, which may be its own. */
    record Saving(Document document, String name) {}

    /** A save would overwrite what the page has not seen. */
    static final class Conflict extends RuntimeException {
        private static final long serialVersionUID = 1;

        Conflict(String message) {
            super(message);
        }
    }

    private final Project project;

    Documents(Project project) {
        this.project = project;
    }

    Document open(String name) {
        Path file = project.file(name);
        byte[] bytes = Yaml.bytes(file);
        return document(file, DigestUtils.sha256Hex(bytes), bytes);
    }

    Document document(Path file, String version, byte[] bytes) {
        Setting root = Yaml.read(file, bytes);
        Map<String, @Nullable Object> scenario = plainMap(root);
        needFloor(root);
        rigContent(root.get("rig"), file).ifPresent(rig -> scenario.put("rig", rig));
        return new Document(project.name(file), version, Yaml.text(bytes), scenario);
    }

    private static void needFloor(Setting root) {
        if (!root.get("floor").isGiven()) {
            throw root.error("this is no scenario, since it has no 'floor'");
        }
    }

    /** Empty if the rig is not in a file, or in one that cannot be used, which the next check will say. */
    private Optional<Object> rigContent(Setting rig, Path scenario) {
        try {
            project.admitRig(rig);
            return rig.isText() ? Optional.of(moved(Yaml.read(rig.file()), scenario)) : Optional.empty();
        } catch (InputException unusable) {
            return Optional.empty();
        }
    }

    /** A rig as it would be written in the scenario's file. */
    private static Object moved(Setting rig, Path scenario) {
        for (Setting scanner : rig.get("scanners").list()) {
            Setting model = scanner.get("model");
            if (model.isText() && !Rig.isBuiltIn(model.text())) {
                model.defaultTo(Text.path(scenario.resolveSibling("."), model.file()));
            }
        }
        Map<String, @Nullable Object> content = plainMap(rig);
        content.remove("format", "1");
        return content;
    }

    /** Changed scanners are written into the scenario, since other scenarios may share the rig's file. */
    synchronized Document save(Saving saving) {
        Document document = saving.document;
        Path source = project.file(document.file);
        Path target = target(source, saving.name);
        Map<String, @Nullable Object> scenario = new LinkedHashMap<>(document.scenario);
        Setting rig = Yaml.read(source, document.text.getBytes(StandardCharsets.UTF_8))
                .get("rig");
        if (rigContent(rig, source)
                .filter(content -> content.equals(scenario.get("rig")))
                .isPresent()) {
            scenario.put("rig", rig.text());
        }
        boolean isNewJson = isJson(target) && (document.text.isEmpty() || !isJson(source));
        byte[] bytes =
                YamlEdit.merge(isNewJson ? "{}\n" : document.text, scenario).getBytes(StandardCharsets.UTF_8);
        Document saved = document(target, DigestUtils.sha256Hex(bytes), bytes);
        checkUnchanged(target, target.equals(source) ? document.version : NONE);
        checkDevices(saved, source);
        Output.write(project.real(target), bytes);
        return saved;
    }

    private static boolean isJson(Path file) {
        return FilenameUtils.getExtension(file.toString()).equalsIgnoreCase("json");
    }

    private Path target(Path source, String name) {
        Path target = project.file(FilenameUtils.getPath(project.name(source)) + name);
        if (!name.equals(String.valueOf(target.getFileName())) || name.startsWith(".") || !Project.isYaml(target)) {
            throw new InputException(
                    name, "a scenario's name ends in .yaml, has no slash and does not start with a dot");
        }
        return target;
    }

    private void checkUnchanged(Path file, String version) {
        boolean exists = Files.exists(file);
        if (exists && !Files.isWritable(file)) {
            throw new InputException(project.name(file), "this file is read-only; use Save as");
        }
        if (exists && version.equals(NONE)) {
            throw new Conflict(project.name(file) + " already exists, and was not overwritten.");
        }
        if (exists && !version.equals(open(project.name(file)).version)) {
            throw new Conflict(
                    project.name(file) + " has changed on disk since it was opened, and was not overwritten.");
        }
    }

    /** The studio contacts the devices of a saved rig, so a page must not be able to add one. */
    private void checkDevices(Document saved, Path source) {
        Set<String> added = devices(saved);
        if (!added.isEmpty() && Files.exists(source)) {
            added.removeAll(devices(open(project.name(source))));
        }
        if (!added.isEmpty()) {
            throw new InputException(
                    saved.file,
                    "the studio does not attach devices; add " + String.join(", ", added)
                            + " to the file in a text editor");
        }
    }

    private Set<String> devices(Document document) {
        Setting rig = Yaml.of(project.file(document.file), document.scenario).get("rig");
        return rig.isText()
                ? new TreeSet<>()
                : rig.get("scanners").list().stream()
                        .map(scanner -> scanner.get("device"))
                        .filter(Setting::isGiven)
                        .map(Setting::source)
                        .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Map<String, @Nullable Object> plainMap(Setting setting) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        setting.keys().forEach(key -> map.put(key, setting.get(key).plain()));
        return map;
    }
}
