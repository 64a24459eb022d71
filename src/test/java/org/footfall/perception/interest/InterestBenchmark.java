package org.footfall.perception.interest;

import java.nio.file.Path;
import java.util.List;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.run.Footfall;
import org.footfall.run.RunOptions;
import org.footfall.scenario.Scenario;
import org.footfall.track.TrackTable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** In observations of one person at one tick, with hindsight: the museum with eight exhibits and its two doors. Nearby visitors are further targets. */
@State(Scope.Thread)
public class InterestBenchmark {
    private TrackTable tracks;
    private Scenario museum;

    @State(Scope.Thread)
    @AuxCounters
    public static class Work {
        public long observations;
    }

    @Setup
    public void record() {
        Path file = Path.of("scenarios/museum.yaml");
        List<String> exhibits = Yaml.read(file).get("exhibits").list().stream()
                .limit(8)
                .map(Setting::source)
                .toList();
        museum = Scenario.load(file, "rig=null", "exhibits=" + exhibits);
        tracks = Output.inScratchFolder(
                folder -> TrackTable.read(Footfall.simulate(museum, 1, RunOptions.plainInto(folder))
                        .path()
                        .resolve("truth/tracks.csv")));
    }

    @Benchmark
    public void judge(Work work) {
        InterestFilter filter = new InterestFilter(museum.site(), true, false, outlook -> work.observations++);
        tracks.play(filter);
        filter.finish();
    }
}
