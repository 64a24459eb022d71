package org.footfall.perception.interest;

/**
 * The chances, for one tick, that each primitive of one target goes on or turns into another. What ends is shared out
 * among the states that can begin.
 *
 * @param reached from 0 to 1: how near enough the person is to stop, circle or keep pace
 * @param isErrand whether the target is a door, is not noticed, or is none
 */
record Transition(double reached, boolean isErrand, boolean moves) {
    /** That a visit ends, that an approach is given up, and that an errand is. */
    private static final double VISIT_ENDS = 0.008;

    private static final double GIVES_UP = 0.0003;
    private static final double DISTRACTED = 0.005;

    /** That a primitive turns into another: on arrival, beside a moving target, and otherwise. */
    private static final double ARRIVES = 0.05;

    private static final double ALTERNATES = 0.02;
    static final double CHANGES = 0.0005;

    /** Circling a fixed exhibit is this much rarer than stopping at it. */
    private static final double CIRCLES = 0.1;

    private static final double ALREADY_THERE = 0.1;

    double approachLasts() {
        return 1 - (isErrand ? DISTRACTED : GIVES_UP + VISIT_ENDS * reached);
    }

    /** A visit is proximity or following. */
    double visitLasts() {
        return 1 - (isErrand ? DISTRACTED : VISIT_ENDS);
    }

    /** Of an approach that lasts: that it turns into proximity, into following, or neither. */
    double arriving() {
        return ARRIVES * reached;
    }

    double joining() {
        return arriving() * (moves ? 1 : CIRCLES);
    }

    double approaching() {
        return 1 - arriving() - joining();
    }

    /** Of a visit that lasts: that it turns into the other kind, or stays as it is. */
    double alternating() {
        return moves ? ALTERNATES : CHANGES;
    }

    double staying() {
        return 1 - CHANGES - alternating();
    }

    /** The weight of beginning with either kind of visit, against that of beginning with an approach. */
    double alreadyThere() {
        return ALREADY_THERE * reached;
    }
}
