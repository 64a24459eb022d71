package org.footfall.scenario;

import org.footfall.track.Kind;

/**
 * A body on wheels. Sizes are in metres.
 *
 * @param name for a message, with its article
 * @param turningRadius of the tightest circle that its centre can follow
 * @param pace its free speed, as a share of that of somebody who walks alone
 */
public record Vehicle(
        String name, Kind kind, double length, double width, double turningRadius, boolean isPushed, double pace) {
    public static final Vehicle SHOPPING_CART = new Vehicle("a shopping cart", Kind.CART, 0.84, 0.54, 0.5, true, 0.97);
    public static final Vehicle SMALL_BABY_CART =
            new Vehicle("a small baby cart", Kind.CART, 0.66, 0.46, 0.4, true, 0.97);
    public static final Vehicle BIG_BABY_CART = new Vehicle("a big baby cart", Kind.CART, 0.9, 0.6, 0.55, true, 0.93);
    public static final Vehicle MANUAL_WHEELCHAIR =
            new Vehicle("a manual wheelchair", Kind.WHEELCHAIR, 1.0, 0.64, 0.3, false, 0.6);
    public static final Vehicle ELECTRIC_WHEELCHAIR =
            new Vehicle("an electric wheelchair", Kind.WHEELCHAIR, 1.06, 0.66, 0.4, false, 0.7);
    public static final Vehicle PUSHED_WHEELCHAIR =
            new Vehicle("a pushed wheelchair", Kind.WHEELCHAIR, 1.0, 0.64, 0.45, true, 0.8);

    /** Room to steer, on either side. */
    private static final double LEEWAY = 0.05;

    /** A long vehicle needs this share of its length on either side, to get round a bend. */
    private static final double SWEEP = 0.35;

    /** Those who come with it: a wheelchair's user, and a pusher. */
    int people() {
        return (kind == Kind.WHEELCHAIR ? 1 : 0) + (isPushed ? 1 : 0);
    }

    public double routeRadius() {
        return Math.max(width / 2 + LEEWAY, SWEEP * length);
    }
}
