package org.footfall.site;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.footfall.io.Bounds;
import org.footfall.io.Resources;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.jspecify.annotations.Nullable;

/** The scanners of a site. A scan names its scanner by its index here. */
public record Rig(List<Scanner> scanners, Mounting errors) {
    private static final int MOST_SCANNERS = 256;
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
        rig.allowKeys("format", "scanners", "errors");
        List<Setting> entries = rig.get("scanners").list();
        if (entries.isEmpty() || entries.size() > MOST_SCANNERS) {
            throw rig.get("scanners").error("a rig has 1 to " + MOST_SCANNERS + " scanners, not " + entries.size());
        }
        List<Scanner> scanners = new ArrayList<>();
        for (Setting entry : entries) {
            Scanner scanner = scanner(entry, "scanner-" + (scanners.size() + 1));
            if (scanners.stream().anyMatch(other -> other.id().equals(scanner.id()))) {
                throw entry.get("id").error("another scanner is already called '" + scanner.id() + "'");
            }
            if (scanner.device() != null
                    && scanners.stream().anyMatch(other -> Objects.equals(other.device(), scanner.device()))) {
                throw entry.get("device").error("another scanner is already attached to " + scanner.device());
            }
            scanners.add(scanner);
        }
        int beams = scanners.stream()
                .map(Scanner::model)
                .mapToInt(model -> model == null ? 0 : model.beams())
                .sum();
        if (beams > MOST_BEAMS) {
            throw rig.get("scanners").error("together they have " + beams + " beams, over the limit of " + MOST_BEAMS);
        }
        return new Rig(scanners, Mounting.read(rig.get("errors")));
    }

    /** Replaces the names of a rig file and of its models by their content. */
    public static void inline(Setting rig) {
        if (rig.isText()) {
            rig.replaceWith(named(rig));
        }
        if (rig.isGiven()
                && rig.keys().contains("scanners")
                && rig.get("scanners").list().size() <= MOST_SCANNERS) {
            for (Setting scanner : rig.get("scanners").list()) {
                Setting model = scanner.get("model");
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
        entry.allowKeys("id", "model", "at", "heading", "height", "upside_down", "topic", "device");
        return new Scanner(
                entry.get("id").text(fallbackId),
                entry.get("model").isGiven() ? ScannerModel.read(entry.get("model")) : null,
                Figures.point(entry.get("at")),
                Math.toRadians(entry.get("heading").number(new Bounds(-360, 360), 0)),
                entry.get("height").number(Scanner.HEIGHT, Scanner.USUAL_HEIGHT),
                entry.get("upside_down").flag(false),
                entry.get("topic").isGiven() ? entry.get("topic").text() : null,
                entry.get("device").isGiven() ? Address.read(entry.get("device")) : null);
    }
}
