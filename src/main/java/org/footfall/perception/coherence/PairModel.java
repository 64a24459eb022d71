package org.footfall.perception.coherence;

import java.util.function.DoubleBinaryOperator;
import org.footfall.io.Bounds;
import org.footfall.io.Setting;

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
    private static final Bounds KAPPA = new Bounds(0, 1000);

    /** Missing keys keep the published values. */
    public static PairModel read(Setting model) {
        model.allowKeys("nu", "sigma", "kappa_coherent", "kappa_strangers", "kappa_side_by_side", "kappa_tandem");
        return new PairModel(
                model.get("nu").number(new Bounds(0, 3), PAPER.nu),
                model.get("sigma").number(new Bounds(0.01, 1), PAPER.sigma),
                model.get("kappa_coherent").number(KAPPA, PAPER.kappaCoherent),
                model.get("kappa_strangers").number(KAPPA, PAPER.kappaStrangers),
                model.get("kappa_side_by_side").number(KAPPA, PAPER.kappaSideBySide),
                model.get("kappa_tandem").number(KAPPA, PAPER.kappaTandem));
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
