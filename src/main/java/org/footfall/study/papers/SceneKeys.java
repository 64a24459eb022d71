package org.footfall.study.papers;

import static org.footfall.io.Values.either;
import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.number;
import static org.footfall.io.Values.oneOrMore;

import java.nio.file.Path;
import java.util.List;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Values;
import org.footfall.track.ScaleKeys;

/** The keys of labelled scenes, which several studies and the fitting of a model share. */
public final class SceneKeys {
    static final Section RECORDED =
            Section.of("Recorded scene", "Tracks from a file, with labels that say who is with whom.");
    static final Key<String> NAME = RECORDED.needed("name", Values.TEXT, "The name of the scene in the tables.");
    static final Key<Double> WEIGHT = RECORDED.optional(
            "weight", number(0.001, 1000), 1, "How much the scene counts when the default model is fitted.");
    static final Key<Path> TRACKS = RECORDED.needed(
            "tracks", Values.FILE, "The [track file](run-folder.md#files-that-footfall-reads), relative to `folder`.");
    static final Key<Path> LABELS =
            RECORDED.needed("labels", Values.FILE, "The file of the pairs that are together, relative to `folder`.");
    static final Key<List<String>> PARTS = RECORDED.optional(
            "parts",
            oneOrMore(Values.TEXT),
            "For a scene in several files: each part in turn takes the place of the `*` in `tracks` and "
                    + "`labels`.");
    static final Key<Double> SIDE = RECORDED.optional(
            "side",
            number(1, 5000, "m"),
            "The side of a square that is as large as the floor. Without it, the side comes from the extent of "
                    + "the tracks.");

    static {
        RECORDED.add(ScaleKeys.FRAME_RATE);
        RECORDED.add(ScaleKeys.UNIT);
    }

    static final Section SIMULATED = Section.of(
            "Simulated scene",
            "The true tracks and pairs of a simulation. A scene is of this kind if it has a `scenario`.");

    static {
        SIMULATED.add(NAME);
        SIMULATED.add(WEIGHT);
        Simulated.addKeysTo(SIMULATED);
    }

    public static final Section FILE = Section.ofFile(
            "Scenes",
            "A list of scenes with known pairs, to which `footfall calibrate pairs` fits a model of coherence.");
    public static final Key<Path> FOLDER = FILE.optional(
            "folder",
            Values.FOLDER,
            "The folder that the files of recorded tracks and labels are relative to. Without it, that is this "
                    + "file's folder.");
    static final Key<List<Setting>> SCENES =
            FILE.needed("scenes", listOf(either(RECORDED, SIMULATED)), "The scenes, of which there is at least one.");

    private SceneKeys() {}
}
