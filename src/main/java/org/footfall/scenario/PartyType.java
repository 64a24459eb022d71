package org.footfall.scenario;

import org.jspecify.annotations.Nullable;

/** Who arrives together. */
public enum PartyType {
    SINGLE(1, null),
    PAIR(2, null),
    CART(0, Vehicle.CART),
    WHEELCHAIR(0, Vehicle.WHEELCHAIR);

    /** The widest person, as the radius of the disc that must fit through a gap. */
    public static final double PERSON_RADIUS = 0.22;

    private final int walkers;
    private final @Nullable Vehicle vehicle;

    PartyType(int walkers, @Nullable Vehicle vehicle) {
        this.walkers = walkers;
        this.vehicle = vehicle;
    }

    /** People who walk freely; a pusher is not one of them. */
    public int walkers() {
        return walkers;
    }

    public @Nullable Vehicle vehicle() {
        return vehicle;
    }

    /** The radius that the party's routes must leave free. */
    public double routeRadius() {
        return vehicle == null ? PERSON_RADIUS : vehicle.routeRadius();
    }
}
