package org.footfall.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.footfall.analysis.visits.HeatMaps;
import org.footfall.analysis.visits.Visits;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.TrackSink;

/** The sums behind the maps and the histograms, which are of the true tracks where there are some. */
final class CrowdCharts implements TrackSink {
    final PairSample pairs;

    private final RunData run;
    private final Optional<Site> site;
    private final Optional<Visits> visits;
    private final Optional<HeatMaps> heat;
    private final Optional<CoverageMaps> coverage;

    CrowdCharts(RunData run, Optional<Visits> visits) {
        this.run = run;
        this.visits = visits;
        site = Optional.ofNullable(run.site());
        pairs = new PairSample(run);
        heat = visits.flatMap(any -> site).map(HeatMaps::new);
        coverage = site.flatMap(floor -> run.folder().rig().map(rig -> new CoverageMaps(floor, rig)));
    }

    @Override
    public void frame(Frame frame) {
        pairs.add(frame);
        heat.ifPresent(maps -> maps.frame(frame));
        coverage.ifPresent(maps -> maps.add(frame));
    }

    @Override
    public void ended(int id) {
        heat.ifPresent(maps -> maps.ended(id));
    }

    List<Findings.Figure> maps() {
        return Stream.of(
                        heat.map(maps ->
                                VisitMaps.of(maps, run.truth() != null, site.orElseThrow(), visits.orElseThrow())),
                        coverage.map(CoverageMaps::draw))
                .flatMap(Optional::stream)
                .toList();
    }
}
