package org.footfall.study.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.footfall.run.RunFolder;
import org.footfall.run.Simulation;
import org.footfall.scan.Scan;
import org.footfall.sensor.recording.LabelRecorder;
import org.footfall.sensor.recording.ScanRecorder;
import org.footfall.simulation.laser.Labels;
import org.footfall.site.Rig;
import org.jspecify.annotations.Nullable;

/** Writes the label of each beam, and on request the scans and labels as NumPy arrays. */
final class BeamFiles implements Simulation.Listener, AutoCloseable {
    private static final String LABELS = "labels.mcap";

    private final Path folder;
    private final Simulation simulation;
    private final boolean numpy;
    private final List<ScanArrays> arrays = new ArrayList<>();
    private @Nullable LabelRecorder recorder;
    private long scans;
    private long beams;
    private long onBodies;

    BeamFiles(Path folder, Simulation simulation, boolean numpy) {
        this.folder = folder;
        this.simulation = simulation;
        this.numpy = numpy;
    }

    /** Not before the run has claimed its folder, which must be empty then. */
    private LabelRecorder open() {
        Rig rig = Objects.requireNonNull(simulation.scenario().rig());
        List<String> names = ScanRecorder.frames(rig);
        for (int k = 0; numpy && k < names.size(); k++) {
            arrays.add(new ScanArrays(
                    folder.resolve("numpy").resolve(names.get(k)),
                    simulation.scanner(k).mounted()));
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
            arrays.get(scan.scanner()).add(scan, labels);
        }
        scans++;
        beams += labels.length;
        for (int label : labels) {
            onBodies += label > Labels.MIXED ? 1 : 0;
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
            arrays.forEach(ScanArrays::close);
        } finally {
            if (recorder != null) {
                recorder.close();
            }
        }
    }
}
