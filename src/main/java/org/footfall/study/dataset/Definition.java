package org.footfall.study.dataset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.footfall.io.Bounds;
import org.footfall.io.Input;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Text;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Playback;
import org.footfall.scenario.Scenario;
import org.footfall.study.batch.Batch;

/**
 * All that a dataset depends on.
 *
 * @param scenario resolved
 * @param inputs the checksums of the files that the scenario replays
 * @param seed of the first run; each further one has the next
 * @param splits how many runs are for training, for validation and for testing
 */
public record Definition(
        Object scenario,
        List<String> inputs,
        long seed,
        List<Integer> splits,
        List<Variation> vary,
        List<Export> exports) {
    public static final List<String> SPLITS = List.of("train", "validation", "test");

    /** {@code shares} weigh the three splits. */
    public static Definition of(
            Scenario scenario,
            int runs,
            long seed,
            List<Double> shares,
            List<Variation> vary,
            Collection<Export> exports) {
        if (scenario.rig() == null) {
            throw new InputException(scenario.name(), "a dataset holds scans, so its scenario needs a 'rig'");
        }
        Playback playback = scenario.playback();
        if (playback != null && playback.tracks().spans().firstKey() < 0) {
            throw new InputException(
                    scenario.name(), "the replayed tracks have negative ids, which the beams' labels keep for walls");
        }
        if (shares.size() != SPLITS.size()
                || !shares.stream().allMatch(share -> share >= 0 && share < 1e9)
                || shares.stream().allMatch(share -> share == 0)) {
            throw new InputException("--split", "expected three shares, such as 70,15,15");
        }
        new Bounds(1, Batch.MOST_RUNS).check("--runs", runs);
        return new Definition(
                scenario.resolved(),
                scenario.files().stream().map(Input::sha256).toList(),
                seed,
                split(runs, shares),
                vary,
                exports.stream().distinct().sorted().toList());
    }

    /** Each split that has a share gets a run if there are enough. Each further run goes to the split that is furthest behind. */
    static List<Integer> split(int runs, List<Double> shares) {
        int[] counts = new int[shares.size()];
        double sum = shares.stream().mapToDouble(Double::doubleValue).sum();
        for (int run = 0; run < runs; run++) {
            counts[
                    Stream.of(0, 2, 1)
                            .filter(k -> shares.get(k) > 0)
                            .max(Comparator.comparingDouble(
                                    k -> counts[k] == 0 ? runs : runs * shares.get(k) / sum - counts[k]))
                            .orElseThrow()]++;
        }
        return Arrays.stream(counts).boxed().toList();
    }

    List<LabelledRun> runs() {
        String text = Json.line(scenario);
        List<LabelledRun> runs = new ArrayList<>();
        for (int split = 0; split < SPLITS.size(); split++) {
            for (int k = 0; k < splits.get(split); k++) {
                long own = seed + runs.size();
                // Another stream than any that the run itself draws from.
                RandomStream dice = new RandomStream(~own);
                runs.add(new LabelledRun(
                        Text.format("%s/run-%04d", SPLITS.get(split), runs.size() + 1),
                        text,
                        vary.stream().map(each -> each.draw(dice)).toList(),
                        own,
                        exports));
            }
        }
        return runs;
    }
}
