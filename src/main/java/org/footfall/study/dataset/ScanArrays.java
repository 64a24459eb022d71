package org.footfall.study.dataset;

import java.nio.file.Path;
import java.util.Objects;
import org.footfall.io.Output;
import org.footfall.scan.Scan;
import org.footfall.site.Scanner;
import org.footfall.site.ScannerModel;

/** One scanner's scans, labels and true poses as NumPy arrays. */
final class ScanArrays implements AutoCloseable {
    private final Scanner mounted;
    private final Npy times;
    private final Npy poses;
    private final Npy ranges;
    private final Npy labels;

    /** {@code mounted} is the scanner where it really stands. */
    ScanArrays(Path folder, Scanner mounted) {
        this.mounted = mounted;
        ScannerModel model = Objects.requireNonNull(mounted.model());
        Output.makeFolder(folder);
        try (Npy angles = new Npy(folder.resolve("angles.npy"), Npy.FLOAT64, 0)) {
            // As seen from above, so that heading plus angle is a beam's direction whichever way up the scanner is.
            Scanner facingEast = mounted.movedTo(mounted.at(), 0);
            for (int beam = 0; beam < model.beams(); beam++) {
                angles.add(facingEast.direction(model.firstAngle() + beam * model.step()));
            }
        }
        times = new Npy(folder.resolve("times.npy"), Npy.FLOAT64, 0);
        poses = new Npy(folder.resolve("poses.npy"), Npy.FLOAT64, 3);
        ranges = new Npy(folder.resolve("ranges.npy"), Npy.FLOAT32, model.beams());
        labels = new Npy(folder.resolve("labels.npy"), Npy.INT32, model.beams());
    }

    void add(Scan scan, int[] beamLabels) {
        times.add(scan.time());
        poses.add(mounted.at().x(), mounted.at().y(), mounted.heading());
        ranges.add(scan.ranges());
        labels.add(beamLabels);
    }

    @Override
    public void close() {
        try (times;
                poses;
                ranges) {
            labels.close();
        }
    }
}
