package org.footfall.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.footfall.io.Text;
import org.footfall.simulation.laser.Coverage;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.truth.Body;

/** The report's maps of what the rig sees. */
final class CoverageMaps {
    private static final int MOST_MOMENTS = 80;

    private final Site site;
    private final Rig rig;

    /** One in every {@code stride} frames. */
    private final List<List<Body>> moments = new ArrayList<>();

    private long stride = 1;
    private long frames;

    CoverageMaps(Site site, Rig rig) {
        this.site = site;
        this.rig = rig;
    }

    void add(Frame frame) {
        if (frames++ % stride == 0) {
            moments.add(frame.tracks().stream().map(Body::typical).toList());
            if (moments.size() > MOST_MOMENTS) {
                Thinning.halve(moments);
                stride *= 2;
            }
        }
    }

    Findings.Figure draw() {
        Coverage empty = Coverage.of(site, rig, List.of(List.of()));
        Coverage crowded = moments.isEmpty() ? empty : Coverage.of(site, rig, moments);
        double most = Math.max(1, Arrays.stream(empty.scanners().values).max().orElse(1));
        return new Findings.Figure(
                "What the scanners cover",
                Text.format(
                        "At least one sees %.1f%% of the empty floor, and %.1f%% among this run's crowd, at %d moments spread over the run. White is seen by none.",
                        Math.floor(1000 * empty.seen()) / 10, Math.floor(1000 * crowded.seen()) / 10, moments.size()),
                List.of(
                        new PlanPicture(site, "Empty", VisitMaps.WIDTH)
                                .heat(empty.scanners(), most, "scanners")
                                .scanners(rig)
                                .picture(),
                        new PlanPicture(site, "Under the crowd", VisitMaps.WIDTH)
                                .heat(crowded.scanners(), most, "scanners")
                                .scanners(rig)
                                .picture()));
    }
}
