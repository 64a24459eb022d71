package org.footfall.simulation.crowd;

import org.footfall.math.Plane;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Vehicle;
import org.footfall.track.Kind;
import org.footfall.truth.Appearance;
import org.footfall.truth.Shape;

/**
 * A body's shape, and the capsule that stands for it in the crowd. The shape sticks out of the capsule by at most
 * 2 cm, so two bodies overlap by at most 4 cm.
 */
record Build(Kind kind, Shape shape, Appearance appearance, double radius, double halfAxis, double turningRadius) {
    private static final double GIVE = 0.02;
    private static final double BEVEL = 0.13;

    static Build person(double size, RandomStream dice) {
        double radius = size * dice.between(0.175, 0.215);
        // Looks have a stream of their own, since they have no effect on the crowd.
        RandomStream looks = new RandomStream(Double.doubleToLongBits(radius));
        return new Build(
                Kind.PERSON,
                new Shape.Ellipse(size * dice.between(0.12, 0.17), radius + GIVE),
                Appearance.draw(Kind.PERSON, size, looks),
                radius,
                0,
                0);
    }

    static Build of(Vehicle vehicle, long seed) {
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
