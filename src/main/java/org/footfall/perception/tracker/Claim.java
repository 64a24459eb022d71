package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.math.Point;

/** How likely each point near one body is to be that body's, given the present belief about it. */
final class Claim {
    /** A leg is about this far from the body's centre, and its front this far before its own. */
    private static final double STRIDE = 0.16;

    private static final double LEG_RADIUS = 0.05;
    private static final double LEG_LIKELIHOOD = 3;
    private static final double LEG_REACH = 0.6;

    /** A surface whose normal has a larger cosine with the beam faces away from the scanner. */
    private static final double FACING_AWAY = 0.25;

    /** The errors of one body's points are shared, so they never count for more than this many. */
    private static final double MOST_POINTS = 7;

    private static final double MOST_LEG_POINTS = 4;

    /** Were a body not there, its neighbours would move, and explain its points this many times better than now. */
    private static final double RIVALRY = 5;

    private static final double NEGLIGIBLE = 0.005;

    /** One point under this body. */
    private static final class Contact {
        final double[] jacobian = new double[Belief.SIZE];
        final Cloud.Echo echo;

        /** Per metre across the outline. */
        double likelihood;

        /** The part of that which is not the fringe's or the inside's. */
        double onOutline;

        double gap;

        Contact(Cloud.Echo echo) {
            this.echo = echo;
        }
    }

    /** Takes one logarithm for many factors. */
    private static final class Product {
        private double value = 1;
        private double logs;

        void times(double factor) {
            value *= factor;
            if (value > 1e100 || value < 1e-100) {
                logs += FastMath.log(value);
                value = 1;
            }
        }

        double log() {
            return logs + FastMath.log(value);
        }
    }

    private final Belief belief;
    private List<Contact> contacts = List.of();

    Claim(Belief belief) {
        this.belief = belief;
    }

    /** Finds the points of a cloud that may be the body's, and weighs them. */
    void gather(Cloud cloud) {
        double margin = margin();
        double reach = Math.max(cloud.hasLegs ? LEG_REACH : 0, belief.outline().reach() + margin);
        int near = cloud.near(belief.x(), belief.y(), reach);
        contacts = new ArrayList<>(near);
        for (int k = 0; k < near; k++) {
            Contact contact = new Contact(cloud.found(k));
            weigh(contact, margin);
            if (contact.likelihood > 0 || contact.gap < margin) {
                contacts.add(contact);
            }
        }
    }

    /** Weighs the same points again, once the belief has changed. */
    void review() {
        double margin = margin();
        for (Contact contact : contacts) {
            weigh(contact, margin);
        }
    }

    private double margin() {
        return Math.max(belief.form.fringe(), 0.05 + 2 * belief.rmsError());
    }

    private void weigh(Contact contact, double margin) {
        Cloud.Echo echo = contact.echo;
        double dx = echo.x - belief.x() - belief.vx() * echo.delay;
        double dy = echo.y - belief.y() - belief.vy() * echo.delay;
        if (echo.low && !belief.form.isVehicle()) {
            weighAsLeg(contact, dx, dy);
        } else {
            weighAsSurface(contact, dx, dy, margin);
        }
    }

    private void weighAsSurface(Contact contact, double dx, double dy, double margin) {
        Cloud.Echo echo = contact.echo;
        Form form = belief.form;
        Outline outline = belief.outline();
        Point normal = outline.normal(dx, dy);
        double nx = normal.x();
        double ny = normal.y();
        contact.gap = dx * nx + dy * ny - outline.support(nx, ny);
        if (contact.gap > margin) {
            contact.likelihood = 0;
            contact.onOutline = 0;
            return;
        }
        double filling = form.filling() * Plane.positive(1 - Plane.positive(contact.gap) / form.fringe());
        boolean behind = nx * echo.beamX + ny * echo.beamY > FACING_AWAY;
        if (behind && !form.isVehicle()) {
            // No beam gets there, so the nearest place that it could have met is the body's edge.
            double side = Math.signum(dy * echo.beamX - dx * echo.beamY);
            Point edge = outline.tip(-side * echo.beamY, side * echo.beamX);
            contact.gap = edge.distance(dx, dy) + Double.MIN_NORMAL;
            Equations.jacobianOfOffset((dx - edge.x()) / contact.gap, (dy - edge.y()) / contact.gap, contact.jacobian);
        } else {
            Equations.jacobianOfGap(outline, dx, dy, nx, ny, echo.delay, contact.jacobian);
        }
        double variance = form.roughness() * form.roughness() + belief.variance(contact.jacobian);
        contact.onOutline = bell(contact.gap, variance)
                * 0.4
                / Math.sqrt(variance)
                * (behind && form.isVehicle() ? form.farSide() : 1);
        contact.likelihood = contact.onOutline + filling;
    }

    private void weighAsLeg(Contact contact, double dx, double dy) {
        double x = dx + LEG_RADIUS * contact.echo.beamX;
        double y = dy + LEG_RADIUS * contact.echo.beamY;
        double variance = STRIDE * STRIDE + belief.rmsError() * belief.rmsError() / 2;
        contact.gap = Plane.length(x, y) + Double.MIN_NORMAL;
        contact.likelihood = LEG_LIKELIHOOD * STRIDE * STRIDE / variance * bell(contact.gap, variance);
        contact.onOutline = contact.likelihood;
        Equations.jacobianOfOffset(x / contact.gap, y / contact.gap, contact.jacobian);
    }

    /** Like a Gaussian with a peak of 1, but with the heavier tails of Student's t. */
    private static double bell(double gap, double variance) {
        double root = 8 * variance / (8 * variance + gap * gap);
        root *= root;
        return root * root;
    }

    /** Lets go of its points for good. */
    void drop() {
        contacts = List.of();
    }

    /** Counts the body in with the explanations of its points. */
    void stake() {
        for (Contact contact : contacts) {
            contact.echo.likelihood += contact.likelihood;
        }
    }

    void withdraw() {
        for (Contact contact : contacts) {
            contact.echo.likelihood -= contact.likelihood;
        }
    }

    /** The log-likelihood that the points would lose without this staked claim. */
    double gain() {
        Product kept = new Product();
        for (Contact contact : contacts) {
            kept.times(1 - contact.likelihood / contact.echo.likelihood);
        }
        return -kept.log();
    }

    /** The log-likelihood by which it explains points better than all else does. Shared points count for nothing. */
    double lead() {
        Product lead = new Product();
        for (Contact contact : contacts) {
            double clutter = contact.echo.clutter;
            double others = clutter + RIVALRY * (contact.echo.likelihood - contact.likelihood - clutter);
            lead.times(Math.max(1, contact.likelihood / others));
        }
        return lead.log();
    }

    /** The points that are more likely this body's than not. */
    List<Cloud.Echo> own() {
        List<Cloud.Echo> own = new ArrayList<>();
        for (Contact contact : contacts) {
            if (2 * contact.likelihood > contact.echo.likelihood) {
                own.add(contact.echo);
            }
        }
        return own;
    }

    /** Asks the body to pass through its points, each in the measure in which it is the body's. */
    void addTo(Equations equations) {
        double count = 0;
        for (Contact contact : contacts) {
            count += contact.onOutline / contact.echo.likelihood;
        }
        double perShare = 1 / ((1 + count / MOST_POINTS) * belief.form.roughness() * belief.form.roughness());
        for (Contact contact : contacts) {
            double share = contact.onOutline / contact.echo.likelihood;
            if (contact.echo.low && !belief.form.isVehicle()) {
                double weight = share / (1 + count / MOST_LEG_POINTS) / (STRIDE * STRIDE);
                equations.add(contact.gap, contact.jacobian, weight);
                equations.add(
                        0,
                        Equations.jacobianOfOffset(
                                contact.jacobian[Belief.Y], -contact.jacobian[Belief.X], new double[Belief.SIZE]),
                        weight);
            } else if (share > NEGLIGIBLE) {
                equations.add(contact.gap, contact.jacobian, share * perShare);
            }
        }
    }
}
