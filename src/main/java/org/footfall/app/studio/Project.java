package org.footfall.app.studio;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.InputException;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.scenario.Playback;
import org.footfall.scenario.Scenario;

/** The folder under which the studio reads and writes. Every path that comes from a page goes through here. */
final class Project {
    private static final String RUNS = "runs";
    private static final Set<String> NOT_LISTED = Set.of(RUNS, "target", "node_modules");
    private static final int MOST_DEPTH = 3;
    private static final int MOST_LISTED = 500;

    private final Path root;

    Project(Path folder) {
        try {
            root = folder.toRealPath();
        } catch (IOException e) {
            throw new InputException(folder, InputException.describe(e));
        }
        if (!Files.isDirectory(root)) {
            throw new InputException(folder, "a project is a folder, and this is a file");
        }
    }

    Path root() {
        return root;
    }

    /** The file with a name that is relative to the project. It need not exist. */
    Path file(String name) {
        try {
            Path file = root.resolve(name).normalize();
            real(file);
            return file;
        } catch (InvalidPathException e) {
            throw new InputException(name, "not a file name: " + e.getReason());
        }
    }

    String name(Path file) {
        return Text.path(root, file);
    }

    /** Where a path leads when its links are followed, which must be in the project. */
    Path real(Path file) {
        Path existing = file.toAbsolutePath();
        Path rest = Path.of("");
        while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
            rest = existing.getFileName().resolve(rest);
            existing = Objects.requireNonNull(existing.getParent());
        }
        try {
            Path real = existing.toRealPath().resolve(rest).normalize();
            if (real.startsWith(root)) {
                return real;
            }
        } catch (IOException e) {
            throw new InputException(file, "a link that cannot be followed");
        }
        throw new InputException(
                file, "outside the project folder; copy it in, or start the studio with a --project that holds it");
    }

    /** Refuses a scenario that names a file outside the project, before any such file is read. */
    Setting admit(Setting scenario) {
        admitRig(scenario.get("rig"));
        Playback.blocks(scenario).forEach(block -> Playback.sources(block).forEach(this::real));
        return scenario;
    }

    void admitRig(Setting rig) {
        if (rig.isText() && !Files.exists(real(rig.file()))) {
            return;
        }
        Setting content = rig.isText() ? Yaml.read(rig.file()) : rig;
        if (content.isGiven() && content.keys().contains("scanners")) {
            content.get("scanners").list().stream()
                    .map(scanner -> scanner.get("model"))
                    .filter(Setting::isText)
                    .forEach(model -> real(model.file()));
        }
    }

    Scenario read(Setting scenario, Path file) {
        return Scenario.read(admit(scenario), FilenameUtils.getBaseName(file.toString()), List.of());
    }

    /** A path in {@code runs/} that is not there yet. */
    Path newRun(String name) {
        return Output.unused(real(root.resolve(RUNS)), name, "");
    }

    /** The files near the top that have a floor. Links are not followed. */
    List<String> scenarios() {
        return candidates(root, 1)
                .limit(MOST_LISTED)
                .filter(Project::hasFloor)
                .map(this::name)
                .sorted()
                .toList();
    }

    private static Stream<Path> candidates(Path folder, int depth) {
        List<Path> entries = Stream.ofNullable(folder.toFile().listFiles())
                .flatMap(Arrays::stream)
                .filter(entry -> !entry.isHidden() && !NOT_LISTED.contains(entry.getName()))
                .map(File::toPath)
                .filter(entry -> !Files.isSymbolicLink(entry))
                .toList();
        return Stream.concat(
                entries.stream().filter(Files::isRegularFile).filter(Project::isYaml),
                entries.stream().filter(entry -> depth < MOST_DEPTH).flatMap(entry -> candidates(entry, depth + 1)));
    }

    static boolean isYaml(Path file) {
        return FilenameUtils.isExtension(file.toString().toLowerCase(Locale.ROOT), "yaml", "yml", "json");
    }

    private static boolean hasFloor(Path file) {
        try {
            return Yaml.read(file).get("floor").isGiven();
        } catch (InputException notOne) {
            return false;
        }
    }
}
