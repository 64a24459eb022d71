package org.footfall.simulation.laser;

import org.footfall.math.Plane;
import org.footfall.track.Kind;
import org.footfall.truth.Appearance;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;

/** What a beam at some height meets of a body: legs, hips and arms, a chest, a head, or nothing. */
final class Silhouette {
    /** As shares of a person's height. */
    private static final double CROTCH = 0.45;

    private static final double ELBOW = 0.62;
    private static final double SHOULDER = 0.82;

    /** A wheelchair's back and handles end here, and a cart's basket begins at the second. */
    private static final double CHAIR_BACK = 0.95;

    private static final double BASKET = 0.3;
    private static final Shape.Ellipse ARM = new Shape.Ellipse(0.04, 0.04);
    private static final Shape.Ellipse BAG = new Shape.Ellipse(0.17, 0.06);
    private static final Shape.Ellipse HEAD = new Shape.Ellipse(0.1, 0.08);
    private static final Shape.Ellipse SITTER = new Shape.Ellipse(0.15, 0.23);

    /** Takes a shape whose centre lies some metres ahead of the body's and to its left. */
    interface Parts {
        void add(Shape shape, double ahead, double left, double openness);
    }

    private Silhouette() {}

    static void cut(Body body, double height, double gait, Parts parts) {
        Appearance look = body.appearance();
        if (height > look.height()) {
            return;
        }
        if (Double.isInfinite(look.height())) {
            parts.add(body.shape(), 0, 0, 0);
        } else if (body.shape() instanceof Shape.Ellipse torso) {
            person(
                    torso,
                    look,
                    height / look.height(),
                    Math.min(1, Plane.length(body.vx(), body.vy()) / 1.3) * Plane.sin(gait),
                    parts);
        } else if (body.kind() == Kind.WHEELCHAIR && height > CHAIR_BACK) {
            parts.add(SITTER, -0.15, 0, 0);
        } else {
            parts.add(body.shape(), 0, 0, height < BASKET ? 0.6 : look.openness());
        }
    }

    /** {@code level} is a share of the person's height, and {@code swing} runs from -1 to 1 with the left leg. */
    private static void person(Shape.Ellipse torso, Appearance look, double level, double swing, Parts parts) {
        double half = torso.halfWidth();
        if (level > ELBOW) {
            parts.add(level > SHOULDER ? HEAD : torso, 0, 0, 0);
            return;
        }
        if (level < CROTCH) {
            double radius = half * (0.22 + 0.35 * level);
            double reach = 0.2 * look.height() * (1 - level / (CROTCH + 0.07));
            Shape leg = new Shape.Ellipse(radius, radius);
            parts.add(leg, reach * swing, 0.42 * half, 0);
            parts.add(leg, -reach * swing, -0.42 * half, 0);
        } else {
            parts.add(new Shape.Ellipse(0.9 * torso.halfDepth(), 0.8 * half), 0, 0, 0);
            parts.add(ARM, -0.13 * swing, half, 0);
            parts.add(ARM, 0.13 * swing, -half, 0);
        }
        if (look.bagSide() != 0 && level > 0.2 && level < 0.55) {
            parts.add(BAG, -0.05 * swing * look.bagSide(), look.bagSide() * (half + 0.05), 0);
        }
    }
}
