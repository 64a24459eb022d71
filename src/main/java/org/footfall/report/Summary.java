package org.footfall.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.footfall.analysis.visits.VisitFigures;
import org.footfall.analysis.visits.Visits;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Text;
import org.footfall.truth.CrowdFigures;
import org.jspecify.annotations.Nullable;

/** The headline figures of a run, as rows for the terminal and for the page. */
public final class Summary {
    /** One figure, such as MOTA 0.973. */
    public record Value(String name, String text) {}

    /** The figures of one stage, and either those that stand beside them for comparison, or a remark. */
    public record Row(String stage, List<Value> values, String besideName, List<Value> beside, String remark) {
        Row(String stage, List<Value> values, String besideName, List<Value> beside) {
            this(stage, values, besideName, beside, "");
        }

        Row(String stage, Value... values) {
            this(stage, List.of(values), "", List.of());
        }

        @Override
        public String toString() {
            String aside = beside.isEmpty() ? remark : besideName + ": " + join(beside);
            return Text.format("%-10s %s%s", stage, join(values), aside.isEmpty() ? "" : "  (" + aside + ")");
        }

        private static String join(List<Value> values) {
            return values.stream()
                    .map(value -> value.name() + " " + value.text())
                    .collect(Collectors.joining("  "));
        }
    }

    private Summary() {}

    static Row found(int tracks, int pairs) {
        return new Row("found", count("tracks", tracks), count("pairs", pairs));
    }

    static Row visits(Visits visits) {
        VisitFigures figures = visits.main();
        Double crowded = figures.crowdedShare();
        return new Row(
                "visits",
                count("visitors", figures.visitors()),
                new Value("crowded", crowded == null ? "n/a" : Text.format("%.3f", crowded)));
    }

    public static List<Row> of(Metrics metrics) {
        List<Row> rows = new ArrayList<>();
        if (metrics.until() != null) {
            rows.add(new Row("incomplete", new Value("scored up to", Text.number(metrics.until()) + " s")));
        }
        CrowdFigures crowd = metrics.crowd();
        if (crowd != null) {
            rows.add(new Row(
                    "crowd",
                    count("bodies", crowd.bodies()),
                    count("stuck", crowd.stuck()),
                    count("through a wall", crowd.throughWall())));
            if (crowd.turnedBack() > 0) {
                rows.add(new Row("narrow passages", count("parties turned back", crowd.turnedBack())));
            }
            if (crowd.delayedParties() > 0 || crowd.longestWait() > 2) {
                rows.add(new Row(
                        "arrivals",
                        count("parties delayed", crowd.delayedParties()),
                        count("still outside", crowd.waitingParties()),
                        new Value("longest wait", Text.number(crowd.longestWait()) + " s")));
            }
        }
        Metrics.TrackingScores tracking = metrics.tracking();
        if (tracking != null) {
            Metrics.TrackingScores visible = tracking.visible();
            rows.add(new Row(
                    "tracking",
                    List.of(
                            share("MOTA", tracking.mota()),
                            share("IDF1", tracking.idf1()),
                            share("HOTA", tracking.hota()),
                            count("switches", tracking.idSwitches())),
                    "visible bodies",
                    visible == null
                            ? List.of()
                            : List.of(share("MOTA", visible.mota()), share("IDF1", visible.idf1()))));
        }
        Metrics.PairScores pairs = metrics.coherence();
        if (pairs != null) {
            Metrics.PairScores ideal = pairs.onTrueTracks();
            rows.add(new Row(
                    "pairs",
                    List.of(
                            share("F1", pairs.f1()),
                            share("precision", pairs.precision()),
                            share("recall", pairs.recall()),
                            count("true pairs", pairs.truePositives() + pairs.falseNegatives())),
                    "on true tracks",
                    ideal == null ? List.of() : List.of(share("F1", ideal.f1()))));
        }
        Metrics.InterestScores interest = metrics.interest();
        if (interest != null) {
            Metrics.InterestScores ideal = interest.onTrueTracks();
            rows.add(
                    new Row("interest", values(interest), "on true tracks", ideal == null ? List.of() : values(ideal)));
        }
        List<Value> causal = causal(tracking, interest);
        if (!causal.isEmpty()) {
            String lacking = interest != null && interest.causal() == null ? "; run --details adds live interest" : "";
            rows.add(new Row("causal", causal, "", List.of(), "live; the other scores use hindsight" + lacking));
        }
        return rows;
    }

    private static List<Value> causal(
            Metrics.@Nullable TrackingScores tracking, Metrics.@Nullable InterestScores interest) {
        List<Value> values = new ArrayList<>();
        if (tracking != null && tracking.causal() != null) {
            values.add(share("MOTA", tracking.causal().mota()));
            values.add(share("IDF1", tracking.causal().idf1()));
        }
        if (interest != null && interest.causal() != null) {
            values.addAll(values(interest.causal()));
        }
        return values;
    }

    private static List<Value> values(Metrics.InterestScores interest) {
        return List.of(share("target", interest.accuracy()), share("primitive", interest.primitiveAccuracy()));
    }

    private static Value count(String name, int count) {
        return new Value(name, String.valueOf(count));
    }

    /** Rounded down, so that 1.000 means no error at all. */
    private static Value share(String name, @Nullable Double share) {
        return new Value(name, share == null ? "n/a" : Text.format("%.3f", Math.floor(share * 1000 + 1e-9) / 1000));
    }
}
