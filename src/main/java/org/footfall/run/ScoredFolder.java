package org.footfall.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.footfall.io.CsvReader;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.track.InterestFile;
import org.footfall.track.InterestRows;
import org.footfall.track.PairFile;
import org.footfall.track.Scale;
import org.footfall.track.TrackFile;
import org.footfall.track.TrackTable;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One side of a comparison: a folder, or a track file that stands alone.
 *
 * @param cutOff whether a run wrote it and did not finish, so that its files end anywhere
 */
record ScoredFolder(Path path, boolean cutOff) {
    private static final Set<String> PARTS = Set.of(RunFolder.TRUTH, RunFolder.CAUSAL, RunFolder.ON_TRUE_TRACKS);

    static ScoredFolder at(Path path) {
        Path file = TrackTable.fileOf(path).toAbsolutePath().normalize();
        Path manifest = file.resolveSibling(Manifest.FILE);
        if (!Files.exists(manifest)
                && PARTS.stream().anyMatch(part -> file.endsWith(Path.of(part, TrackWriter.FILE)))) {
            manifest = file.resolveSibling("..").resolve(Manifest.FILE);
        }
        return new ScoredFolder(path, file.endsWith(TrackWriter.FILE) && saysIncomplete(manifest));
    }

    private static boolean saysIncomplete(Path manifest) {
        try {
            return !Json.read(manifest, JsonNode.class).path("complete").asBoolean(true);
        } catch (InputException notARun) {
            return false;
        }
    }

    ScoredFolder part(String name) {
        return new ScoredFolder(path.resolve(name), cutOff);
    }

    /** A file that was cut off in its header holds nothing. */
    boolean has(String name) {
        Path file = path.resolve(name);
        return Files.exists(file) && (!cutOff || CsvReader.lengthOfWholeLines(file) > 0);
    }

    Path pairs() {
        return path.resolve(PairFile.FILE);
    }

    TrackFile tracks(Scale scale) {
        Path file = TrackTable.fileOf(path);
        return cutOff ? TrackFile.openCutOff(file, scale) : TrackFile.open(file, scale);
    }

    @Nullable
    InterestRows interest(TrackFile about) {
        return has(InterestFile.FILE) ? InterestRows.read(path.resolve(InterestFile.FILE), about, cutOff) : null;
    }
}
