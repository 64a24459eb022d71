package org.footfall.site;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.footfall.io.Json;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;

/** Writes a rig again with one thing changed. Built-in models keep their names, and all else is written out. */
public final class RigFile {
    private RigFile() {}

    /** A rig's file, with the poses of another. */
    public static String withPoses(Path rigFile, Rig moved) {
        return rewrite(Yaml.read(rigFile), moved, (entry, scanner) -> {
            entry.get(RigKeys.AT).use(SiteFile.point(scanner.at()));
            entry.get(RigKeys.HEADING).use(SiteFile.rounded(Math.toDegrees(scanner.heading())));
        });
    }

    /** The rig of a resolved scenario, with the addresses of another. */
    public static String withDevices(Object scenario, Rig attached) {
        return rewrite(
                Yaml.parse("scenario", Json.pretty(scenario)).get("rig"),
                attached,
                (entry, scanner) -> entry.get(RigKeys.DEVICE).use(String.valueOf(scanner.device())));
    }

    private static String rewrite(Setting root, Rig changed, BiConsumer<Setting, Scanner> change) {
        Rig.read(root);
        List<Setting> entries = root.get(RigKeys.SCANNERS).list();
        for (int k = 0; k < entries.size(); k++) {
            Scanner scanner = changed.scanners().get(k);
            change.accept(entries.get(k), scanner);
            Rig.nameOf(scanner.model()).ifPresent(entries.get(k).get(RigKeys.MODEL)::use);
        }
        return Yaml.write(Objects.requireNonNull(root.resolved()));
    }
}
