package org.footfall.perception.tracker;

/**
 * What is known in general about a class of body. Each has the outline of a box with round corners, whose sizes are
 * learned from its own points. Lengths are half sizes in metres.
 *
 * @param roughness how far points scatter about the outline
 * @param fringe how far arms, bags and handles stick out of it
 * @param filling the likelihood of a point in the fringe or inside
 * @param farSide how likely a point on the far side is, as through a frame
 * @param agility spectral density of acceleration, in m²/s³
 * @param turning spectral density of the heading, in rad²/s
 */
record Form(
        Size length,
        Size width,
        Size rounding,
        double roughness,
        double fringe,
        double filling,
        double farSide,
        double agility,
        double turning) {

    record Size(double usual, double deviation, double least, double most) {}

    static final Form PERSON = new Form(
            new Size(0.135, 0.005, 0.11, 0.17),
            new Size(0.21, 0.008, 0.17, 0.27),
            new Size(0.13, 0.001, 0.1, 0.2),
            0.027,
            0.3,
            0.6,
            0,
            0.082,
            0.8);

    static final Form VEHICLE = new Form(
            new Size(0.4, 0.06, 0.3, 0.58),
            new Size(0.26, 0.03, 0.2, 0.38),
            new Size(0.13, 0.06, 0.02, 0.42),
            0.018,
            0.1,
            0.4,
            0.15,
            0.11,
            0.2);

    boolean isVehicle() {
        return farSide > 0;
    }
}
