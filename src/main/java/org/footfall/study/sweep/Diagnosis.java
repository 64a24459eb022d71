package org.footfall.study.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.footfall.io.Text;
import org.footfall.math.Estimate;
import org.footfall.report.Findings;
import org.footfall.study.batch.Scores;

/** Where scores fall under their thresholds, which stage is to blame, and which runs were worst. */
record Diagnosis(Plan plan, Results results) {
    private static final int WORST_OF_EACH = 3;

    Findings.Passage thresholds() {
        List<Findings.Statement> statements = new ArrayList<>();
        plan.thresholds().forEach((score, least) -> {
            Estimate overall = results.of(score, plan.variants());
            if (overall.count() == 0) {
                statements.add(new Findings.Statement(score + " has no figure in any run."));
                return;
            }
            if (plan.mainAxes().isEmpty()) {
                statements.add(new Findings.Statement(score + " is " + overall
                        + ", against a threshold of " + Text.number(least) + "."
                        + (overall.mean() < least ? blame(score, least, plan.variants()) : "")));
            }
            plan.mainAxes()
                    .forEach(axis -> plan.linesAlong(axis)
                            .forEach((where, line) -> statements.add(
                                    new Findings.Statement((where.isEmpty() ? "" : "With " + where + ", ") + score + " "
                                            + fall(score, least, axis, line)))));
        });
        return new Findings.Passage("Where scores fall under their thresholds", statements);
    }

    private String fall(String score, double least, int axis, List<Variant> line) {
        Axis along = plan.axes().get(axis);
        List<Estimate> curve = results.along(score, axis, line);
        OptionalInt first = IntStream.range(0, curve.size())
                .filter(level -> curve.get(level).mean() < least)
                .findFirst();
        if (curve.stream().allMatch(each -> each.count() == 0)) {
            return "has no figure for any " + along.name() + ".";
        }
        if (first.isEmpty()) {
            boolean whole = curve.stream().allMatch(each -> each.count() > 0);
            return "stays at " + Text.number(least) + " or above for every " + along.name()
                    + (whole ? "" : " at which it was measured")
                    + (curve.stream().anyMatch(each -> each.count() > 0 && !(each.low() >= least))
                            ? ", on average; not every interval does."
                            : ".");
        }
        int level = first.getAsInt();
        List<Variant> there = Variant.at(line, axis, level);
        return (level == 0 ? "is under " : "first falls under ") + Text.number(least)
                + (level == 0 ? " already at " : " at ") + along.name() + " "
                + (plan.drawn() && along.range() != null ? "about " : "")
                + along.labels().get(level) + ": " + curve.get(level) + "." + blame(score, least, there);
    }

    /** For a score whose mean is under its threshold. */
    private String blame(String score, double least, List<Variant> there) {
        boolean fell = results.of(score, there).high() < least;
        String undecided = " The runs cannot tell whether it is really under the threshold, so no stage is blamed.";
        if (score.startsWith("tracking.")) {
            double visible =
                    results.of(score.replaceFirst("\\.", ".visible."), there).mean();
            return (fell ? " Tracking is to blame." : undecided)
                    + (Double.isNaN(visible)
                            ? ""
                            : " On the bodies that a beam hit it is " + Text.significant(visible, 3) + ".");
        }
        return Scores.onTrueTracks(score)
                .filter(Scores::isShare)
                .map(ideal -> Losses.of(results, score, ideal, there))
                .filter(losses -> losses.excess().count() > 0)
                .map(losses -> " " + losses + (fell ? " " + losses.blame() : undecided))
                .orElse("");
    }

    /** For the scores of which more is better. */
    Findings.Passage worst(Path out) {
        record Case(Variant variant, long seed, double value) {}
        List<Findings.Statement> statements = new ArrayList<>();
        for (String score : results.shown()) {
            if (plan.thresholds().isEmpty()
                    ? Scores.HEADLINES.contains(score)
                    : plan.thresholds().containsKey(score)) {
                plan.variants().stream()
                        .flatMap(variant -> IntStream.range(0, plan.seeds().size())
                                .mapToObj(
                                        k -> new Case(variant, plan.seeds().get(k), results.value(score, variant, k))))
                        .filter(each -> !Double.isNaN(each.value))
                        .sorted(Comparator.comparingDouble(Case::value))
                        .limit(WORST_OF_EACH)
                        .forEach(each -> statements.add(new Findings.Statement(
                                score + " " + Text.significant(each.value, 3) + ": " + plan.describe(each.variant)
                                        + ", seed " + each.seed,
                                each.variant.replay(out, each.seed))));
            }
        }
        return new Findings.Passage("The worst runs", statements);
    }
}
