package org.footfall.simulation.crowd;

import java.util.List;
import java.util.function.Supplier;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Attraction;
import org.footfall.simulation.behaviour.Behaviour;
import org.footfall.simulation.behaviour.ExhibitView;
import org.footfall.simulation.behaviour.Follow;
import org.footfall.simulation.behaviour.Proximity;
import org.footfall.site.route.Region;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/** An exhibit as it is during a run. */
abstract sealed class Draw implements ExhibitView permits Stand, Rover {
    final Attraction attraction;

    /** The people who have an {@link Admission} to it. */
    int admitted;

    private final double ownPeak;

    /** What a controller makes of its attraction, and the most that it has made of it. */
    private double factor = 1;

    private double mostFactor = 1;

    Draw(Attraction attraction) {
        this.attraction = attraction;
        ownPeak = attraction.induces().isEmpty() ? 0 : attraction.strength().peak();
    }

    double strength(double now) {
        return ownPeak == 0 ? 0 : Math.min(1, factor * attraction.strength().at(now));
    }

    /** No {@link #strength} is greater, until {@link #scale} says so. */
    double peak() {
        return Math.min(1, mostFactor * ownPeak);
    }

    /** Sets the factor on its attraction, and says whether that raises its {@link #peak}. */
    boolean scale(double newFactor) {
        double before = peak();
        factor = newFactor;
        mostFactor = Math.max(mostFactor, factor);
        return peak() > before;
    }

    boolean induces(Primitive primitive) {
        return attraction.induces().contains(primitive);
    }

    /** Makes what one party does once it is there; null if nobody stays. */
    @Nullable
    Supplier<Behaviour> behaviour(RandomStream dice) {
        if (attraction.behaviour() != null) {
            return attraction.behaviour();
        }
        boolean holds = induces(Primitive.PROXIMITY);
        if (induces(Primitive.FOLLOW) && (hasPath() || !holds || dice.chance(0.5))) {
            return () -> new Follow(holds ? Primitive.PROXIMITY : Primitive.FOLLOW);
        }
        return holds ? Proximity::new : null;
    }

    @Override
    public String id() {
        return attraction.id();
    }

    @Override
    public int audience() {
        return admitted;
    }

    /** How the truth names it. */
    abstract String target();

    /** How many people can view it at once. */
    abstract int capacity();

    /** From 0 to 1: how much its audience puts others off. */
    abstract double crowding();

    /** Where a party in a region would go to see it, if it can get there at all. */
    abstract @Nullable Point vantage(Region region, Point from);

    /** When a stay ends that begins now, for a party that would stay so long. */
    double endOfStay(double now, double seconds) {
        return now + seconds;
    }

    /** Gives some members their viewing places, and says whether it could. */
    boolean reserve(List<Orders> members) {
        return true;
    }

    void release(List<Orders> members) {}

    List<Point> wayRound(Region region) {
        return List.of();
    }
}
