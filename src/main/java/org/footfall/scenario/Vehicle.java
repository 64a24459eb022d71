package org.footfall.scenario;

import org.footfall.track.Kind;

/** Bodies on wheels, with typical sizes in metres. */
public enum Vehicle {
    SHOPPING_CART(Kind.CART, 0.84, 0.54, 0.5, true, 0.97),
    SMALL_BABY_CART(Kind.CART, 0.66, 0.46, 0.4, true, 0.97),
    BIG_BABY_CART(Kind.CART, 0.9, 0.6, 0.55, true, 0.93),
    MANUAL_WHEELCHAIR(Kind.WHEELCHAIR, 1.0, 0.64, 0.3, false, 0.6),
    ELECTRIC_WHEELCHAIR(Kind.WHEELCHAIR, 1.06, 0.66, 0.4, false, 0.7),
    PUSHED_WHEELCHAIR(Kind.WHEELCHAIR, 1.0, 0.64, 0.45, true, 0.8);

    /** Room to steer, on either side. */
    private static final double LEEWAY = 0.05;

    private final Kind kind;
    private final double length;
    private final double width;
    private final double turningRadius;
    private final boolean pushed;
    private final double pace;

    Vehicle(Kind kind, double length, double width, double turningRadius, boolean pushed, double pace) {
        this.kind = kind;
        this.length = length;
        this.width = width;
        this.turningRadius = turningRadius;
        this.pushed = pushed;
        this.pace = pace;
    }

    public Kind kind() {
        return kind;
    }

    public double length() {
        return length;
    }

    public double width() {
        return width;
    }

    /** Of the tightest circle that its centre can follow. */
    public double turningRadius() {
        return turningRadius;
    }

    public boolean isPushed() {
        return pushed;
    }

    /** Its free speed, as a share of that of somebody who walks alone. */
    public double pace() {
        return pace;
    }

    public double routeRadius() {
        return width / 2 + LEEWAY;
    }
}
