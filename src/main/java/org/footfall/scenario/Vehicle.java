package org.footfall.scenario;

import org.footfall.track.Kind;

/** Bodies on wheels, with sizes in metres. */
public enum Vehicle {
    CART(Kind.CART, 0.86, 0.54, 0.5, true),
    WHEELCHAIR(Kind.WHEELCHAIR, 1.04, 0.66, 0.35, false);

    /** Room to steer, on either side. */
    private static final double LEEWAY = 0.05;

    private final Kind kind;
    private final double length;
    private final double width;
    private final double turningRadius;
    private final boolean pushed;

    Vehicle(Kind kind, double length, double width, double turningRadius, boolean pushed) {
        this.kind = kind;
        this.length = length;
        this.width = width;
        this.turningRadius = turningRadius;
        this.pushed = pushed;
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

    public double routeRadius() {
        return width / 2 + LEEWAY;
    }
}
