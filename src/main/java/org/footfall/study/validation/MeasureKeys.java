package org.footfall.study.validation;

import static org.footfall.io.Values.choice;
import static org.footfall.io.Values.number;

import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Values;
import org.footfall.site.Figure;
import org.footfall.site.Figures;

/** The keys of a measure. Its type says which of them count. */
final class MeasureKeys {
    enum Quantity {
        CLEARING_TIME("The time in seconds at which the last body left."),
        LEFT_BEHIND("The bodies that are still on the floor when the run ends, and the parties that still wait to come "
                + "in. It is the most of any one run, and not a mean."),
        FLOW("The people a second who pass a `door` or a `line`, while the middle 60% of them pass."),
        SPECIFIC_FLOW("The same flow, for each metre of the width of the `door` or `line`."),
        OUTFLOW("The tracks a second that end between `from` and `until`, which are the people who leave the floor."),
        TIME_IN_AREA(
                "The mean time in seconds that those who enter an `area` spend in it, between `from` and `until`."),
        SPEED("The mean speed in m/s in an `area`, between `from` and `until`. Each speed is taken over 1 s."),
        DENSITY("The mean number of people for each m² of an `area`, between `from` and `until`."),
        PEAK_COUNT("The most people who are in an `area` at once, between `from` and `until`."),
        LANE_ORDER("Of the people who are in line with a person along x, the share who are bound the same way. It is "
                + "taken in an `area`, between `from` and `until`. Chance gives a half."),
        EXIT_SHARE("Of the people who start in an `area`, the share who leave by a `door`."),
        WALKING_SPEED("The mean speed in m/s of those named by `who`. It is a mean over tracks, while they move faster "
                + "than 0.25 m/s."),
        SPACING_NU("The ν in metres of a Rice distribution, fitted to the distance within the pairs named by `who`."),
        SPACING_SIGMA("The σ in metres of the same Rice distribution."),
        KAPPA_THETA("The κ of a von Mises distribution, fitted to the angle between the velocities within the pairs "
                + "named by `who`."),
        KAPPA_PHI("The κ of a von Mises distribution, fitted to the angle from a velocity to the companion, for the "
                + "pairs named by `who`."),
        CLOSE_STRANGERS(
                "Of the pairs of strangers who share 2 s, the share who spend most of that time within 1.5 m of "
                        + "each other."),
        PAIR_F1("The pooled F1 score of the paper's model of coherence, when it is fitted on the tracks named by "
                + "`fitted_on` and scored on those named by `scored_on`.");

        private final String meaning;

        Quantity(String meaning) {
            this.meaning = meaning;
        }
    }

    enum Source {
        SIMULATED,
        REAL
    }

    private static final double LATEST = 1e7;

    static final Section KEYS = Section.of(
            "Measure",
            "One number that is measured on the true tracks of each case. Its `type` says which of the other "
                    + "keys it needs.");
    static final Key<String> ID = KEYS.optional(
            "id", Values.TEXT, "The name by which checks refer to it. Without one, its `type` is its name.");
    static final Key<Quantity> TYPE =
            KEYS.needed("type", choice(Quantity.class, type -> type.meaning), "What is measured.");
    static final Key<Figure> AREA = KEYS.optional("area", Figures.AREA, "The part of the floor in which to measure.");
    static final Key<Double> FROM =
            KEYS.optional("from", number(0, LATEST, "s"), 0, "With `area` or `outflow`: when the measurement starts.");
    static final Key<Double> UNTIL = KEYS.optional(
            "until",
            number(0, LATEST, "s"),
            LATEST,
            "With `area` or `outflow`: when the measurement ends, if the run lasts that long.");
    static final Key<Figure> LINE =
            KEYS.optional("line", Figures.LINE, "The line across which a flow is counted, where there is no `door`.");
    static final Key<String> DOOR =
            KEYS.optional("door", Values.TEXT, "The id of the door at which people are counted.");
    static final Key<PairMeasures.Who> WHO = KEYS.optional(
            "who",
            choice(PairMeasures.Who.class),
            "Whom the measure is about. A measure of pairs takes only `side_by_side` or `tandem`.");
    static final Key<Source> FITTED_ON =
            KEYS.optional("fitted_on", choice(Source.class), "For `pair_f1`: the tracks that the model is fitted on.");
    static final Key<Source> SCORED_ON =
            KEYS.optional("scored_on", choice(Source.class), "For `pair_f1`: the tracks that the model is scored on.");

    private MeasureKeys() {}
}
