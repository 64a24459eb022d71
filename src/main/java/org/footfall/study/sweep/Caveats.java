package org.footfall.study.sweep;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Text;
import org.footfall.report.Findings;
import org.footfall.study.batch.Scores;

/** What a reader must know to trust a sweep's means: where people were stuck, and which figures rest on little. */
record Caveats(Plan plan, Results results) {
    private static final String JAMS = "People were stuck";
    private static final int MOST_STATEMENTS = 20;

    /** The findings, led on the page and in a terminal by the {@link #jams} among some passages. */
    static Findings ledByJams(List<Findings.Passage> passages, Findings findings) {
        return passages.stream()
                .filter(passage -> passage.title().startsWith(JAMS)
                        && !passage.statements().isEmpty())
                .findFirst()
                .map(jams -> new Findings(
                        findings.title(),
                        jams.title() + ", so figures below may describe a jam. " + findings.about(),
                        Stream.concat(Stream.of(jams), findings.passages().stream())
                                .toList(),
                        findings.tables(),
                        findings.figures()))
                .orElse(findings);
    }

    Findings.Passage jams(Path out) {
        List<Variant> jammed = plan.variants().stream()
                .filter(variant -> results.jammed(variant).findAny().isPresent())
                .toList();
        String where =
                StringUtils.abbreviate(jammed.stream().map(plan::describe).collect(Collectors.joining("; ")), 200);
        return new Findings.Passage(
                JAMS + (plan.axes().isEmpty() ? "" : " with " + where),
                abridged(jammed.stream().flatMap(variant -> jam(variant, out)).toList()));
    }

    private Stream<Findings.Statement> jam(Variant variant, Path out) {
        long seed = plan.seeds().get(results.jammed(variant).findFirst().orElseThrow());
        double bodies = results.total("crowd.bodies", variant);
        return Stream.of(
                new Findings.Statement(
                        Text.format(
                                "People were stuck in %d of %d runs (%s). Over all its runs %.0f bodies were stuck, and %.0f of %.0f"
                                        + " were still inside at the end. %s",
                                results.jammed(variant).count(),
                                plan.seeds().size(),
                                plan.describe(variant),
                                results.total(Results.STUCK, variant),
                                bodies - results.total("crowd.left", variant),
                                bodies,
                                results.isJammed(variant)
                                        ? "It is given no visit length or other figure of whole visits, and the rest describe a jam."
                                        : "Those runs are left out of its visit length and its other figures of whole visits.")),
                new Findings.Statement("This shows seed " + seed + ", which jams.", variant.replay(out, seed)));
    }

    Findings.Passage thinFigures() {
        return new Findings.Passage(
                "What the figures rest on",
                abridged(plan.variants().stream()
                        .flatMap(variant -> Stream.concat(missingRuns(variant), cutOffVisits(variant)))
                        .map(Findings.Statement::new)
                        .toList()));
    }

    private Stream<String> missingRuns(Variant variant) {
        return results.shown().stream()
                .filter(score -> !(results.isJammed(variant) && Scores.isOfWholeVisits(score)))
                .filter(score ->
                        results.of(score, variant).count() < plan.seeds().size())
                .map(score -> "For " + plan.describe(variant) + ", " + score + " rests on "
                        + results.of(score, variant).count() + " of "
                        + plan.seeds().size() + " runs.");
    }

    private Stream<String> cutOffVisits(Variant variant) {
        double whole = results.total("visits.truth.whole_visits", variant);
        double all = results.total("visits.truth.visitors", variant);
        return whole < all / 2
                        && !results.isJammed(variant)
                        && results.shown().stream().anyMatch(Scores::isOfWholeVisits)
                ? Stream.of(Text.format(
                        "For %s, only %.0f of %.0f visits began and ended within a run. Its figures of whole visits favour"
                                + " short ones, so give it a longer duration.",
                        plan.describe(variant), whole, all))
                : Stream.empty();
    }

    private static List<Findings.Statement> abridged(List<Findings.Statement> all) {
        return all.size() <= MOST_STATEMENTS
                ? all
                : Stream.concat(
                                all.stream().limit(MOST_STATEMENTS),
                                Stream.of(new Findings.Statement(
                                        "The same holds for further variants; " + Sweep.SUMMARY + " has them all.")))
                        .toList();
    }
}
