package org.footfall.site;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.footfall.io.Json;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;

/** Writes a rig file again with new poses. */
public final class RigFile {
    private RigFile() {}

    /** A built-in model keeps its name. A user's own is written out, so that the new file can be anywhere. */
    public static String withPoses(Path original, Rig moved) {
        Setting root = Yaml.read(original);
        List<Setting> entries = root.get("scanners").list();
        List<String> models = entries.stream()
                .map(entry -> entry.get("model").isText() ? entry.get("model").text() : "")
                .toList();
        Rig.read(root);
        for (int k = 0; k < entries.size(); k++) {
            Scanner scanner = moved.scanners().get(k);
            Setting entry = entries.get(k);
            entry.get("at")
                    .use(List.of(rounded(scanner.at().x()), rounded(scanner.at().y())));
            entry.get("heading").use(rounded(Math.toDegrees(scanner.heading())));
            if (Rig.isBuiltIn(models.get(k))) {
                entry.get("model").use(models.get(k));
            }
        }
        return Yaml.write(Objects.requireNonNull(root.resolved()));
    }

    /** The rig of a resolved scenario, with the addresses of another. */
    public static String withDevices(Object scenario, Rig attached) {
        Setting root = Yaml.parse("scenario", Json.pretty(scenario)).get("rig");
        Rig.read(root);
        List<Setting> entries = root.get("scanners").list();
        for (int k = 0; k < entries.size(); k++) {
            entries.get(k)
                    .get("device")
                    .use(String.valueOf(attached.scanners().get(k).device()));
        }
        return Yaml.write(Objects.requireNonNull(root.resolved()));
    }

    private static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
