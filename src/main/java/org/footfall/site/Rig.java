package org.footfall.site;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.footfall.io.Resources;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.jspecify.annotations.Nullable;

/** The scanners of a site. A scan names its scanner by its index here. */
public record Rig(List<Scanner> scanners, Mounting errors) {
    static final int MOST_SCANNERS = 256;
    private static final int MOST_BEAMS = 1_000_000;
    public static final List<String> BUILT_IN_MODELS = List.of(
            "utm-30lx",
            "ust-10lx",
            "ust-20lx",
            "urg-04lx",
            "lms200",
            "lms291",
            "lms111",
            "lms511",
            "tim571",
            "rplidar-a1",
            "rplidar-a2");

    public Rig {
        scanners = List.copyOf(scanners);
    }

    public boolean hasDevices() {
        return scanners.stream().anyMatch(scanner -> scanner.device() != null);
    }

    public static Rig load(Path file) {
        return read(Yaml.read(file));
    }

    public static Rig read(Setting rig) {
        inline(rig);
        rig.checkFormat(1);
        RigKeys.FILE.read(rig);
        List<Setting> entries = rig.get(RigKeys.SCANNERS).list();
        if (entries.isEmpty() || entries.size() > MOST_SCANNERS) {
            throw rig.get(RigKeys.SCANNERS)
                    .error("a rig has 1 to " + MOST_SCANNERS + " scanners, not " + entries.size());
        }
        List<Scanner> scanners = new ArrayList<>();
        for (Setting entry : entries) {
            Scanner scanner = scanner(entry, "scanner-" + (scanners.size() + 1));
            if (scanners.stream().anyMatch(other -> other.id().equals(scanner.id()))) {
                throw entry.get(RigKeys.ID).error("another scanner is already called '" + scanner.id() + "'");
            }
            if (scanner.device() != null
                    && scanners.stream().anyMatch(other -> Objects.equals(other.device(), scanner.device()))) {
                throw entry.get(RigKeys.DEVICE).error("another scanner is already attached to " + scanner.device());
            }
            scanners.add(scanner);
        }
        int beams = scanners.stream()
                .map(Scanner::model)
                .mapToInt(model -> model == null ? 0 : model.beams())
                .sum();
        if (beams > MOST_BEAMS) {
            throw rig.get(RigKeys.SCANNERS)
                    .error("together they have " + beams + " beams, over the limit of " + MOST_BEAMS);
        }
        return new Rig(scanners, Mounting.read(rig.get(RigKeys.ERRORS)));
    }

    /** Replaces the names of a rig file and of its models by their content. */
    public static void inline(Setting rig) {
        if (rig.isText()) {
            rig.replaceWith(named(rig));
        }
        if (rig.isGiven()
                && rig.keys().contains(RigKeys.SCANNERS.name())
                && rig.get(RigKeys.SCANNERS).list().size() <= MOST_SCANNERS) {
            for (Setting scanner : rig.get(RigKeys.SCANNERS).list()) {
                Setting model = scanner.get(RigKeys.MODEL);
                if (model.isText()) {
                    model.replaceWith(model(model));
                }
            }
        }
    }

    private static Setting named(Setting name) {
        if (!Files.exists(name.file())) {
            throw name.error("no such file: " + name.file());
        }
        return Yaml.read(name.file());
    }

    /** The name of the built-in model that equals one, if any does. */
    static Optional<String> nameOf(@Nullable ScannerModel model) {
        return BUILT_IN_MODELS.stream()
                .filter(name -> ScannerModel.read(builtIn(name)).equals(model))
                .findFirst();
    }

    private static Setting builtIn(String name) {
        return Yaml.parse(name, Resources.text(Rig.class, "models/" + name + ".yaml"));
    }

    public static boolean isBuiltIn(String model) {
        return BUILT_IN_MODELS.contains(model.toLowerCase(Locale.ROOT));
    }

    private static Setting model(Setting name) {
        String key = name.text().toLowerCase(Locale.ROOT);
        if (isBuiltIn(key)) {
            return builtIn(key);
        }
        if (!key.contains(".") && !Files.exists(name.file())) {
            throw name.error(Text.unknown("scanner model", name.text(), BUILT_IN_MODELS));
        }
        return named(name);
    }

    private static Scanner scanner(Setting entry, String fallbackId) {
        RigKeys.SCANNER.read(entry);
        return new Scanner(
                entry.read(RigKeys.ID, fallbackId),
                entry.has(RigKeys.MODEL) ? ScannerModel.read(entry.get(RigKeys.MODEL)) : null,
                entry.read(RigKeys.AT),
                Math.toRadians(entry.read(RigKeys.HEADING)),
                entry.read(RigKeys.HEIGHT),
                entry.read(RigKeys.UPSIDE_DOWN),
                entry.find(RigKeys.TOPIC),
                entry.find(RigKeys.DEVICE));
    }
}
