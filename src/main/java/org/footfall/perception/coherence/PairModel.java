package org.footfall.perception.coherence;

import static org.footfall.io.Values.number;

import java.util.function.DoubleBinaryOperator;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.ValueType;

/**
 * The parameters of the paper's model.
 *
 * @param nu usual distance between companions, in metres
 * @param sigma its spread
 */
public record PairModel(
        double nu,
        double sigma,
        double kappaCoherent,
        double kappaStrangers,
        double kappaSideBySide,
        double kappaTandem) {
    /** As published. */
    public static final PairModel PAPER = new PairModel(0.711, 0.127, 18.35, 0.06, 1.73, 18.9);

    /** The side of a square as large as the paper's 7.5 by 8 m hall, for when no floor is known. */
    public static final double PAPER_SIDE = Math.sqrt(7.5 * 8);

    private static final double BODY_SIZE = 0.4;
    private static final double LEAST_SIDE = 3;
    private static final ValueType<Double> KAPPA = number(0, 1000);

    public static final Section KEYS = Section.of(
            "Coherence",
            "The parameters of the paper's [method of coherence](perception.md). The defaults are the published "
                    + "values. Each κ is the concentration of a von Mises distribution: the larger it is, the less the "
                    + "angle varies.");
    private static final Key<Double> NU = KEYS.optional(
            "nu", number(0, 3, "m"), PAPER.nu, "The usual distance between companions: the ν of a Rice distribution.");
    private static final Key<Double> SIGMA = KEYS.optional(
            "sigma", number(0.01, 1, "m"), PAPER.sigma, "The spread of that distance: the σ of the Rice distribution.");
    private static final Key<Double> KAPPA_COHERENT = KEYS.optional(
            "kappa_coherent",
            KAPPA,
            PAPER.kappaCoherent,
            "The κ of the angle between the velocities of two companions.");
    private static final Key<Double> KAPPA_STRANGERS = KEYS.optional(
            "kappa_strangers",
            KAPPA,
            PAPER.kappaStrangers,
            "The κ of the angle between the velocities of two strangers.");
    private static final Key<Double> KAPPA_SIDE_BY_SIDE = KEYS.optional(
            "kappa_side_by_side",
            KAPPA,
            PAPER.kappaSideBySide,
            "The κ of the angle from a person's velocity to their companion, about ±90°, when they walk side by "
                    + "side.");
    private static final Key<Double> KAPPA_TANDEM = KEYS.optional(
            "kappa_tandem",
            KAPPA,
            PAPER.kappaTandem,
            "The κ of the angle from a person's velocity to their companion, about 0° and 180°, when one is "
                    + "behind the other.");

    /** Missing keys keep the published values. */
    public static PairModel read(Setting model) {
        KEYS.read(model);
        return new PairModel(
                model.read(NU),
                model.read(SIGMA),
                model.read(KAPPA_COHERENT),
                model.read(KAPPA_STRANGERS),
                model.read(KAPPA_SIDE_BY_SIDE),
                model.read(KAPPA_TANDEM));
    }

    /** Rounded, and with the published value for each parameter that there was nothing to fit to. */
    public PairModel orPublished() {
        DoubleBinaryOperator or = (own, published) -> Double.isNaN(own) ? published : Math.round(own * 1000) / 1000.0;
        return new PairModel(
                or.applyAsDouble(nu, PAPER.nu),
                or.applyAsDouble(sigma, PAPER.sigma),
                or.applyAsDouble(kappaCoherent, PAPER.kappaCoherent),
                or.applyAsDouble(kappaStrangers, PAPER.kappaStrangers),
                or.applyAsDouble(kappaSideBySide, PAPER.kappaSideBySide),
                or.applyAsDouble(kappaTandem, PAPER.kappaTandem));
    }

    /** The model's six densities, on a floor as large as a square of the given side. */
    public Laws laws(double side) {
        return new Laws(
                new Density.Rice(nu, sigma),
                new Density.SquareLinePicking(Math.max(LEAST_SIDE, side), BODY_SIZE),
                new Density.Aligned(kappaCoherent),
                new Density.Aligned(kappaStrangers),
                new Density.Abreast(kappaSideBySide),
                new Density.InLine(kappaTandem));
    }

    /** Distance, then θ, for companions and for strangers; then φ for the two formations. */
    public record Laws(
            Density.Rice together,
            Density.SquareLinePicking apart,
            Density.Angular alignedTogether,
            Density.Angular alignedApart,
            Density.Angular sideBySide,
            Density.Angular tandem) {}
}
