package org.footfall.tracking;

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

    /** One point under this body. There are thousands at each tick, so they are used again. */
    private static final class Contact {
        final double[] slopes = new double[Belief.SIZE];
        Cloud.Echo echo;

        /** Per metre across the outline. */
        double likelihood;

        /** The part of that which is not the fringe's or the inside's. */
        double onOutline;

        double gap;

        Contact(Cloud.Echo echo) {
            this.echo = echo;
        }
    }

    private final Belief belief;
    private final List<Contact> pool = new ArrayList<>();
    private List<Contact> contacts = List.of();

    Claim(Belief belief) {
        this.belief = belief;
    }

    /** Weighs the points of a cloud afresh. */
    void gather(Cloud cloud) {
        double margin = Math.max(belief.form.fringe(), 0.05 + 2 * belief.doubt());
        double reach = Math.max(cloud.hasLegs ? LEG_REACH : 0, belief.outline().reach() + margin);
        int count = 0;
        for (int k = cloud.near(belief.x(), belief.y(), reach) - 1; k >= 0; k--) {
            Cloud.Echo echo = cloud.found(k);
            if (count == pool.size()) {
                pool.add(new Contact(echo));
            }
            Contact contact = pool.get(count);
            contact.echo = echo;
            double dx = echo.x - belief.x() - belief.vx() * echo.delay;
            double dy = echo.y - belief.y() - belief.vy() * echo.delay;
            if (echo.low && !belief.form.isVehicle()) {
                weighAsLeg(contact, dx, dy);
            } else {
                weighAsSurface(contact, dx, dy, margin);
            }
            count += contact.likelihood > NEGLIGIBLE ? 1 : 0;
        }
        contacts = pool.subList(0, count);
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
            return;
        }
        double filling = form.filling() * Plane.clamp(1 - contact.gap / form.fringe(), 0, 1);
        boolean behind = nx * echo.beamX + ny * echo.beamY > FACING_AWAY;
        if (behind && !form.isVehicle()) {
            // No beam gets there, so the nearest place that it could have met is the body's edge.
            double side = Math.signum(dy * echo.beamX - dx * echo.beamY);
            Point edge = outline.tip(-side * echo.beamY, side * echo.beamX);
            contact.gap = edge.distance(dx, dy) + Double.MIN_NORMAL;
            Equations.slopesOfOffset((dx - edge.x()) / contact.gap, (dy - edge.y()) / contact.gap, contact.slopes);
        } else {
            Equations.slopesOfGap(outline, dx, dy, nx, ny, echo.delay, contact.slopes);
        }
        double variance = form.roughness() * form.roughness() + belief.variance(contact.slopes);
        contact.onOutline = bell(contact.gap, variance)
                * 0.4
                / Math.sqrt(variance)
                * (behind && form.isVehicle() ? form.farSide() : 1);
        contact.likelihood = contact.onOutline + filling;
    }

    private void weighAsLeg(Contact contact, double dx, double dy) {
        double x = dx + LEG_RADIUS * contact.echo.beamX;
        double y = dy + LEG_RADIUS * contact.echo.beamY;
        double variance = STRIDE * STRIDE + belief.doubt() * belief.doubt() / 2;
        contact.gap = Plane.length(x, y) + Double.MIN_NORMAL;
        contact.likelihood = LEG_LIKELIHOOD * STRIDE * STRIDE / variance * bell(contact.gap, variance);
        contact.onOutline = contact.likelihood;
        Equations.slopesOfOffset(x / contact.gap, y / contact.gap, contact.slopes);
    }

    /** Like a Gaussian with a peak of 1, but with the heavier tails of Student's t. */
    private static double bell(double gap, double variance) {
        double root = 1 / (1 + gap * gap / (8 * variance));
        root *= root;
        return root * root;
    }

    /** Lets go of its points for good. */
    void drop() {
        contacts = List.of();
        pool.clear();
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
        double gain = 0;
        for (Contact contact : contacts) {
            gain -= FastMath.log(1 - contact.likelihood / contact.echo.likelihood);
        }
        return gain;
    }

    /** The log-likelihood by which it explains points better than all else does. Shared points count for nothing. */
    double lead() {
        double lead = 0;
        for (Contact contact : contacts) {
            double clutter = Fitter.clutter(contact.echo);
            double others = clutter + RIVALRY * (contact.echo.likelihood - contact.likelihood - clutter);
            lead += contact.likelihood > others ? FastMath.log(contact.likelihood / others) : 0;
        }
        return lead;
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
        double roughness = belief.form.roughness();
        for (Contact contact : contacts) {
            double share = contact.onOutline / contact.echo.likelihood;
            if (contact.echo.low && !belief.form.isVehicle()) {
                double weight = share / (1 + count / MOST_LEG_POINTS) / (STRIDE * STRIDE);
                equations.add(contact.gap, contact.slopes, weight);
                equations.add(
                        0,
                        Equations.slopesOfOffset(
                                contact.slopes[Belief.Y], -contact.slopes[Belief.X], new double[Belief.SIZE]),
                        weight);
            } else if (share > NEGLIGIBLE) {
                equations.add(contact.gap, contact.slopes, share / (1 + count / MOST_POINTS) / (roughness * roughness));
            }
        }
    }
}
