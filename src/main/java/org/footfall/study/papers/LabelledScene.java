package org.footfall.study.papers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.footfall.io.Bounds;
import org.footfall.io.Setting;
import org.footfall.run.Simulation;
import org.footfall.run.TrueTracks;
import org.footfall.scenario.Scenario;
import org.footfall.track.PairFile;
import org.footfall.track.Relation;
import org.footfall.track.Scale;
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
        List<LabelledScene> scenes = root.get("scenes").list().stream()
                .map(scene -> scene.keys().contains("scenario") ? simulate(scene) : load(scene, folder.folder()))
                .toList();
        if (scenes.isEmpty()) {
            throw root.get("scenes")
                    .error("expected a list of scenes, each with 'tracks' and 'labels' or with a 'scenario'");
        }
        return scenes;
    }

    private static LabelledScene load(Setting scene, Path folder) {
        scene.allowKeys("name", "weight", "tracks", "labels", "parts", "side", "frame_rate", "unit");
        double side = scene.get("side").isGiven() ? scene.get("side").number(new Bounds(1, 5000)) : Double.NaN;
        List<String> names = scene.get("parts").isGiven()
                ? scene.get("parts").oneOrMore().stream().map(Setting::text).toList()
                : List.of("");
        List<Part> parts = names.stream()
                .map(name -> part(
                        file(folder, scene.get("tracks"), name),
                        Scale.read(scene),
                        file(folder, scene.get("labels"), name),
                        side))
                .toList();
        return new LabelledScene(scene.get("name").text(), false, weight(scene), parts);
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

    private static double weight(Setting scene) {
        return scene.get("weight").number(new Bounds(0.001, 1000), 1);
    }

    private static LabelledScene simulate(Setting scene) {
        scene.allowKeys("name", "weight", "scenario", "set", "seeds");
        List<Part> parts = Simulated.seeds(scene).stream()
                .map(seed -> truth(Simulated.scenario(scene, Stream.of("rig=null")), seed))
                .toList();
        return new LabelledScene(scene.get("name").text(), true, weight(scene), parts);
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
