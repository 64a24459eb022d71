package org.footfall.study.validation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.footfall.io.InputException;
import org.footfall.run.Simulation;
import org.footfall.run.TrueTracks;
import org.footfall.scenario.Scenario;
import org.footfall.track.PairFile;
import org.footfall.track.Relation;
import org.footfall.track.TrackTable;
import org.footfall.track.TrackWriter;
import org.footfall.truth.CrowdFigures;
import org.jspecify.annotations.Nullable;

/**
 * The true tracks and pairs of one simulated run, or of one part of a real data set. Every measure takes these, so
 * simulated and real are measured by the same code.
 *
 * @param side of a square with the floor's area
 */
record ObservedRun(
        TrackTable tracks,
        Map<Long, Relation> pairs,
        double side,
        @Nullable CrowdFigures figures) {
    static ObservedRun simulate(Scenario scenario, long seed) {
        Simulation simulation = new Simulation(scenario, seed);
        TrueTracks truth = TrueTracks.of(simulation);
        return new ObservedRun(truth.tracks(), truth.pairs(), scenario.site().side(), simulation.figures());
    }

    /** The real people whom a scenario's arrivals come from. */
    static List<ObservedRun> recorded(Scenario scenario) {
        return scenario.playback() != null
                ? List.of()
                : scenario.recordings().stream()
                        .map(recording -> new ObservedRun(
                                recording.tracks(), Map.of(), scenario.site().side(), null))
                        .toList();
    }

    /** Each folder in or under this one that holds {@code tracks.csv} and {@code pairs.csv}. */
    static List<ObservedRun> read(Path folder) {
        try (Stream<Path> files = Files.walk(folder, 2)) {
            List<ObservedRun> parts = files.filter(file -> file.endsWith(TrackWriter.FILE))
                    .sorted()
                    .map(ObservedRun::readPart)
                    .toList();
            if (parts.isEmpty()) {
                throw new InputException(
                        folder, "there is no " + TrackWriter.FILE + " in this folder or its subfolders");
            }
            return parts;
        } catch (IOException e) {
            throw new InputException(folder, InputException.describe(e));
        }
    }

    private static ObservedRun readPart(Path file) {
        TrackTable tracks = TrackTable.read(file);
        return new ObservedRun(tracks, PairFile.readCoherent(file.resolveSibling(PairFile.FILE)), tracks.side(), null);
    }
}
