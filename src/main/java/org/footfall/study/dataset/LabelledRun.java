package org.footfall.study.dataset;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Input;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.io.Text;
import org.footfall.run.Footfall;
import org.footfall.run.RunOptions;
import org.footfall.run.Simulation;
import org.footfall.scenario.Scenario;
import org.footfall.study.batch.Task;

/** One run of a dataset: a run folder with its scans, a label for each beam, the groups, and the exports. */
record LabelledRun(String name, String scenario, List<String> parameters, long seed, List<Export> exports)
        implements Task {
    /** Measured on the shipped scenarios: for a beam in the two MCAP files, and for a second of the tables. */
    private static final double BYTES_PER_BEAM = 2.2;

    private static final double BYTES_PER_SECOND = 15_000;

    Scenario load() {
        return ReplayIds.withoutZero(Scenario.parse(scenario, parameters.toArray(String[]::new)));
    }

    long expectedBytes() {
        Scenario loaded = load();
        double beams = Objects.requireNonNull(loaded.rig()).scanners().stream()
                .map(scanner -> Objects.requireNonNull(scanner.model()))
                .mapToDouble(model -> model.beams() * model.rate())
                .sum();
        return Math.round(loaded.duration()
                * (BYTES_PER_SECOND
                        + beams
                                * (BYTES_PER_BEAM
                                        + (exports.contains(Export.NUMPY) ? Float.BYTES + Integer.BYTES : 0))));
    }

    @Override
    public void run(Path draft) {
        Scenario loaded = load();
        Simulation simulation = new Simulation(loaded, seed);
        Pedestrians pedestrians = new Pedestrians(loaded.playback() != null);
        simulation.listen(pedestrians);
        Map<String, Double> statistics = new LinkedHashMap<>(Map.of("seconds", loaded.duration()));
        try (BeamFiles beams = new BeamFiles(draft, simulation, exports.contains(Export.NUMPY))) {
            simulation.listen(beams);
            if (Footfall.simulate(simulation, RunOptions.plainInto(draft).with(RunOptions.Extra.SCANS))
                    .metrics()
                    .isEmpty()) {
                throw new CancellationException();
            }
            beams.count(statistics);
        }
        TruthFiles truth = new TruthFiles(draft, loaded, pedestrians);
        truth.write(exports, StringUtils.substringAfter(name, '/'));
        truth.count(statistics);
        Map<String, String> checksums = new TreeMap<>();
        Input.filesUnder(draft).forEach(file -> checksums.put(Text.path(draft, file), Input.sha256(file)));
        Output.write(draft.resolve(Entry.FILE), Json.pretty(new Entry(name, seed, parameters, statistics, checksums)));
    }
}
