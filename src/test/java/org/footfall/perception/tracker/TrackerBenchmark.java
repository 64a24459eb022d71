package org.footfall.perception.tracker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.footfall.run.Simulation;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.track.Frame;
import org.footfall.track.TrackSink;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Track updates, from four scanners' raw scans to smoothed tracks. */
@State(Scope.Thread)
public class TrackerBenchmark {
    @Param({"50", "200"})
    public int people;

    private final List<Scan> scans = new ArrayList<>();
    private Scenario scenario;

    @State(Scope.Thread)
    @AuxCounters
    public static class Work {
        public long updates;
    }

    @Setup
    public void record() {
        scenario = Scenario.load(
                Path.of("benchmarks/hall.yaml"),
                "duration=30",
                "capacity=" + people,
                "arrivals.0.count=" + people,
                "arrivals.*.mix={single: 1}",
                "rig.scanners=[{at: [0.3, 0.3], heading: 45}, {at: [29.7, 0.3], heading: 135}, {at: [29.7, 19.7], heading: 225}, {at: [0.3, 19.7], heading: 315}]",
                "rig.scanners.*.model=utm-30lx",
                "rig.scanners.*.model.rate=10");
        Simulation simulation = new Simulation(scenario, 1);
        simulation.listen(new Simulation.Listener() {
            @Override
            public void scan(Scan scan) {
                scans.add(scan);
            }
        });
        simulation.run(time -> true);
    }

    @Benchmark
    public void track(Work work) {
        TrackSink count = new TrackSink() {
            @Override
            public void frame(Frame frame) {
                work.updates += frame.tracks().size();
            }

            @Override
            public void ended(int id) {}
        };
        Tracker tracker = new Tracker(scenario.rig(), scenario.site(), count, new Tracker.Witness() {});
        scans.forEach(tracker::accept);
        tracker.finish();
    }
}
