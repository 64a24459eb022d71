package org.footfall.study.papers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.footfall.io.Setting;
import org.footfall.run.Simulation;
import org.footfall.run.TrueTracks;
import org.footfall.scenario.Scenario;
import org.footfall.track.PairFile;
import org.footfall.track.Relation;
import org.footfall.track.Scale;
import org.footfall.track.ScaleKeys;
import org.footfall.track.TrackTable;

/**
 * Tracks with their true pairs, from files or from simulations.
 *
 * @param weight in the training of the default model
 */
public record LabelledScene(String name, boolean simulated, double weight, List<Part> parts) {
    /** {@code side} is that of a square as large as the floor. */
    public record Part(TrackTable tracks, Map<Long, Relation> labels, double side) {}

    public static LabelledScene of(Path tracks, Scale scale, Path labels) {
        return new LabelledScene(tracks.toString(), false, 1, List.of(part(tracks, scale, labels, Double.NaN)));
    }

    /** Reads the {@code scenes} of a file, whose data are in {@code folder}. */
    public static List<LabelledScene> read(Setting root, Setting folder) {
        List<LabelledScene> scenes = root.read(SceneKeys.SCENES).stream()
                .map(scene -> scene.keys().contains(Simulated.SCENARIO.name())
                        ? simulate(scene)
                        : load(scene, folder.folder()))
                .toList();
        if (scenes.isEmpty()) {
            throw root.get(SceneKeys.SCENES)
                    .error("expected a list of scenes, each with 'tracks' and 'labels' or with a 'scenario'");
        }
        return scenes;
    }

    private static LabelledScene load(Setting scene, Path folder) {
        SceneKeys.RECORDED.read(scene);
        double side = scene.has(SceneKeys.SIDE) ? scene.read(SceneKeys.SIDE) : Double.NaN;
        List<String> names = scene.has(SceneKeys.PARTS) ? scene.read(SceneKeys.PARTS) : List.of("");
        List<Part> parts = names.stream()
                .map(name -> part(
                        file(folder, scene.get(SceneKeys.TRACKS), name),
                        ScaleKeys.read(scene),
                        file(folder, scene.get(SceneKeys.LABELS), name),
                        side))
                .toList();
        return new LabelledScene(scene.read(SceneKeys.NAME), false, scene.read(SceneKeys.WEIGHT), parts);
    }

    /** A star in the name stands for the part. */
    static Path file(Path folder, Setting name, String part) {
        Path file = folder.resolve(name.text().replace("*", part));
        if (!Files.exists(file)) {
            throw name.error("no such file: " + file + "; --set folder=DIR names the folder of the data");
        }
        return file;
    }

    private static Part part(Path tracksFile, Scale scale, Path labels, double side) {
        TrackTable tracks = TrackTable.read(tracksFile, scale);
        return new Part(tracks, PairFile.readCoherent(labels, tracks.ids()), Double.isNaN(side) ? tracks.side() : side);
    }

    private static LabelledScene simulate(Setting scene) {
        SceneKeys.SIMULATED.read(scene);
        List<Part> parts = Simulated.seeds(scene).stream()
                .map(seed -> truth(Simulated.scenario(scene, Stream.of("rig=null")), seed))
                .toList();
        return new LabelledScene(scene.read(SceneKeys.NAME), true, scene.read(SceneKeys.WEIGHT), parts);
    }

    private static Part truth(Scenario scenario, long seed) {
        TrueTracks truth = TrueTracks.of(new Simulation(scenario, seed));
        return new Part(truth.tracks(), truth.pairs(), scenario.site().side());
    }

    /** Says when it is simulated. */
    String title() {
        return simulated ? name + " (simulated)" : name;
    }
}
