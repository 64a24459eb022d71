package org.footfall.simulation.walking;

import org.footfall.math.Plane;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Vehicle;
import org.footfall.track.Kind;
import org.footfall.truth.Appearance;
import org.footfall.truth.Shape;

/**
 * A body's shape, and the capsule that stands for it in the crowd: all points within {@code radius} of an axis. That
 * runs along a vehicle, and across a person's shoulders. The shape sticks out of the capsule by at most 2 cm.
 */
public record Build(
        Kind kind, Shape shape, Appearance appearance, double radius, double halfAxis, double turningRadius) {
    private static final double GIVE = 0.02;
    private static final double BEVEL = 0.13;

    public static Build person(double size, RandomStream dice) {
        double shoulder = size * dice.between(0.175, 0.215);
        double chest = size * dice.between(0.12, 0.17);
        // Looks have a stream of their own, since they have no effect on the crowd.
        RandomStream looks = new RandomStream(Double.doubleToLongBits(shoulder));
        return new Build(
                Kind.PERSON,
                new Shape.Ellipse(chest, shoulder + GIVE),
                Appearance.draw(Kind.PERSON, size, looks),
                chest,
                shoulder - chest,
                0);
    }

    public static Build of(Vehicle vehicle, long seed) {
        double halfWidth = vehicle.width() / 2;
        double halfLength = vehicle.length() / 2;
        return new Build(
                vehicle.kind(),
                new Shape.Box(halfLength, halfWidth, BEVEL),
                Appearance.draw(vehicle.kind(), 1, new RandomStream(seed)),
                Plane.length(halfWidth, halfWidth - BEVEL) - GIVE,
                halfLength - halfWidth,
                vehicle.turningRadius());
    }
}
