package org.footfall.study.sweep;

import static org.footfall.app.cli.Terminal.footfall;

import java.nio.file.Path;
import java.util.List;
import org.footfall.io.Output;

/** A sweep whose runs' scores are given, so that what it makes of them has a known answer. */
final class StoredSweep {
    private StoredSweep() {}

    /** {@code metrics} has the JSON fields of each run of each variant. It gives what the command prints. */
    static String said(Path folder, String keys, List<List<String>> metrics) {
        Output.write(folder.resolve("room.yaml"), "{duration: 1, floor: {outline: [[0, 0], [4, 0], [4, 4], [0, 4]]}}");
        Path file = folder.resolve("sweep.yaml");
        Output.write(file, "scenario: room.yaml\nseeds: " + metrics.get(0).size() + "\n" + keys);
        Path out = folder.resolve("out");
        footfall("experiment", file, "--out", out).succeeded();
        for (int variant = 0; variant < metrics.size(); variant++) {
            for (int seed = 0; seed < metrics.get(variant).size(); seed++) {
                Output.write(
                        out.resolve("runs/variant-" + (variant + 1) + "-seed-" + (seed + 1) + "/metrics.json"),
                        "{\"format\": 1, " + metrics.get(variant).get(seed).replace('\'', '"') + "}");
            }
        }
        return footfall("experiment", file, "--out", out).succeeded().out();
    }
}
