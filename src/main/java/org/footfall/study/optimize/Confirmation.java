package org.footfall.study.optimize;

import com.carrotsearch.hppc.DoubleArrayList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.footfall.io.CsvReader;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.math.Estimate;

/** Says what the confirmation's runs show, and no more than that. */
record Confirmation(Goal goal, Search.Proposal proposal, Path results) {
    List<String> sentences(Setting brief) {
        if (proposal.found().isEmpty()) {
            return List.of(
                    "The search found nothing better than the given layout, and leaves it as it is. More 'runs' or larger zones may help.");
        }
        double[][] runs = read(goal.score);
        Estimate gain = difference(runs);
        double[] loss = Arrays.stream(runs)
                .mapToDouble(each -> Estimate.of(Arrays.stream(each)).mean())
                .map(mean -> goal.placesScanners() ? 1 - mean : mean)
                .toArray();
        List<String> sentences = new ArrayList<>();
        sentences.add((goal.sign * gain.mean() > gain.margin() ? "The gain is confirmed: " : "No gain is confirmed: ")
                + goal.score + " changes by " + gain + " from the " + proposal.rivalName() + " design."
                + (goal == Goal.MOST_EXHIBITS_SEEN || goal == Goal.EVEN_SPREAD || !(loss[0] > 0)
                        ? ""
                        : Text.format(
                                " That leaves %.0f%% of %s.",
                                100 * loss[1] / loss[0],
                                goal.placesScanners() ? "the tracking errors (1 - IDF1)" : "the crowding")));
        if (goal == Goal.FEWEST_SCANNERS) {
            Estimate own = Estimate.of(Arrays.stream(runs[1]));
            double target = brief.read(OptimizationKeys.TARGET);
            sentences.add("The target of " + Text.number(target)
                    + (own.low() >= target
                            ? " is reached: "
                            : own.mean() >= target
                                    ? " is reached on average, but not by the whole interval: "
                                    : " is not reached: ")
                    + own + ".");
        } else if (!goal.placesScanners() && goal != Goal.MOST_EXHIBITS_SEEN) {
            Estimate seen = difference(read(LayoutSearch.SEEN));
            sentences.add((seen.high() < 0 ? "Visitors see fewer exhibits: " : "") + LayoutSearch.SEEN + " changes by "
                    + seen + ".");
        }
        return sentences;
    }

    private static Estimate difference(double[][] runs) {
        return Estimate.of(IntStream.range(0, runs[0].length).mapToDouble(seed -> runs[1][seed] - runs[0][seed]));
    }

    /** The rival's runs, and the design's. */
    private double[][] read(String score) {
        List<DoubleArrayList> runs = List.of(new DoubleArrayList(), new DoubleArrayList());
        try (CsvReader csv = new CsvReader(results, "variant")) {
            while (csv.next()) {
                runs.get(Integer.parseInt(csv.text(csv.column("variant"))) - 1)
                        .add(
                                csv.column(score) < 0
                                        ? Double.NaN
                                        : NumberUtils.toDouble(csv.text(csv.column(score)), Double.NaN));
            }
        }
        return runs.stream().map(DoubleArrayList::toArray).toArray(double[][]::new);
    }
}
