package org.footfall.run;

import java.nio.file.Path;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.tracking.Tracker;
import org.jspecify.annotations.Nullable;

/** The whole pipeline from scans to files. It is the same for every source, and cannot tell them apart. */
final class Perception implements AutoCloseable {
    private final Analysis analysis;
    private final PointFile points;
    private final Tracker tracker;

    Perception(Path folder, Rig rig, @Nullable Site site, Model model, double side) {
        analysis = Analysis.withTracks(folder, site, model, side);
        points = new PointFile(folder, rig);
        tracker = new Tracker(rig, site, analysis, points);
    }

    void accept(Scan scan) {
        tracker.accept(scan);
    }

    long lateScans() {
        return tracker.lateScans();
    }

    @Override
    public void close() {
        try (analysis;
                points) {
            tracker.finish();
        }
    }
}
