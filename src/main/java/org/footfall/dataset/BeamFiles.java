package org.footfall.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.footfall.io.Output;
import org.footfall.laser.Labels;
import org.footfall.recording.LabelRecorder;
import org.footfall.recording.ScanRecorder;
import org.footfall.run.RunFolder;
import org.footfall.run.Simulation;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.ScannerModel;
import org.jspecify.annotations.Nullable;

/** Writes the label of each beam, and on request the scans and labels as NumPy arrays. */
final class BeamFiles implements Simulation.Listener, AutoCloseable {
    private static final String LABELS = "labels.mcap";

    private final Path folder;
    private final Rig rig;
    private final boolean numpy;
    private final List<Npy> arrays = new ArrayList<>();
    private @Nullable LabelRecorder recorder;
    private long scans;
    private long beams;
    private long onBodies;

    BeamFiles(Path folder, Rig rig, boolean numpy) {
        this.folder = folder;
        this.rig = rig;
        this.numpy = numpy;
    }

    /** Not before the run has claimed its folder, which must be empty then. */
    private LabelRecorder open() {
        List<String> names = ScanRecorder.frames(rig);
        for (int k = 0; numpy && k < names.size(); k++) {
            Path own = folder.resolve("numpy").resolve(names.get(k));
            Output.makeFolder(own);
            ScannerModel model = Objects.requireNonNull(rig.scanners().get(k).model());
            try (Npy angles = new Npy(own.resolve("angles.npy"), Npy.FLOAT64, 0)) {
                IntStream.range(0, model.beams()).forEach(beam -> angles.add(model.firstAngle() + beam * model.step()));
            }
            Collections.addAll(
                    arrays,
                    new Npy(own.resolve("times.npy"), Npy.FLOAT64, 0),
                    new Npy(own.resolve("ranges.npy"), Npy.FLOAT32, model.beams()),
                    new Npy(own.resolve("labels.npy"), Npy.INT32, model.beams()));
        }
        return new LabelRecorder(folder.resolve(RunFolder.TRUTH).resolve(LABELS), rig);
    }

    @Override
    public void labelled(Scan exact, Supplier<int[]> labelling) {
        recorder = recorder == null ? open() : recorder;
        Scan scan = exact.asRecorded();
        int[] labels = labelling.get();
        recorder.write(scan, labels);
        if (numpy) {
            arrays.get(3 * scan.scanner()).add(scan.time());
            arrays.get(3 * scan.scanner() + 1).add(scan.ranges());
            arrays.get(3 * scan.scanner() + 2).add(labels);
        }
        scans++;
        beams += labels.length;
        for (int label : labels) {
            onBodies += label > Labels.NOTHING ? 1 : 0;
        }
    }

    void count(Map<String, Double> statistics) {
        statistics.put("scans", (double) scans);
        statistics.put("beams", (double) beams);
        statistics.put("beams_on_bodies", (double) onBodies);
    }

    @Override
    public void close() {
        try {
            arrays.forEach(Npy::close);
        } finally {
            if (recorder != null) {
                recorder.close();
            }
        }
    }
}
