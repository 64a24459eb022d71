package org.footfall.tracking;

/** What is known in general about how large people and vehicles are, in metres. */
final class Sizes {
    /** Across a person with arms and a bag. */
    static final double PERSON = 0.7;

    /** Across the feet of a long stride. */
    static final double STRIDE = 0.95;

    /** Across one leg. */
    static final double LEG = 0.24;

    /** Across a cart or a wheelchair. */
    static final double VEHICLE = 1.28;

    /** A cluster is no noise with this many points, or with fewer that span {@link #BREADTH}. */
    static final int POINTS = 4;

    static final double BREADTH = 0.1;

    /** A convex body has at most this share of its points in dents. */
    static final double SOLID = 0.047;

    private Sizes() {}

    /** Too large for a person, and convex. */
    static boolean looksLikeAVehicle(Cluster cluster) {
        return cluster.diameter() > PERSON && cluster.diameter() < VEHICLE && cluster.dents() < SOLID;
    }
}
