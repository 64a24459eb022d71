package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.CellList;
import org.footfall.math.Point;
import org.footfall.math.Segment;

/**
 * Finds vehicles. Everything starts as one or more people. A flat surface raises a challenger on wheels, which is
 * fitted beside them, and takes their place once it has explained the points better for long enough.
 */
final class Challenges {
    /** No part of a person is this flat for this long. */
    private static final double FLAT_LENGTH = 0.33;

    private static final double FLATNESS = 0.035;
    private static final double WIDEST_PERSON = 0.6;
    private static final double LONGEST_STRIDE = 0.7;

    /** A person whose centre is no farther than this outside a vehicle is a part of it. */
    private static final double PART = 0.02;

    /** One tick gives at most 1 of evidence, for this much log-likelihood. */
    private static final double DECISIVE = 15;

    private static final double TO_START = 0.2;
    private static final double TO_WIN = 3;

    /** The log-likelihood that each person fewer is worth, and that a vehicle's freedom of shape costs. */
    private static final double PER_PERSON = 3;

    private static final double PER_VEHICLE = 5;
    private static final double PER_EXPOSURE = 60;

    /** Two who stand in a row can look like a vehicle, so somebody who has long been seen as a person is hard to replace. */
    private static final double PER_GOOD_VIEW = 0.2;

    private static final double MOST_FOR_SENIORITY = 12;
    private static final int MOST_TICKS = 40;

    private static final class Challenger {
        final Target vehicle;
        final List<Fix> fixes = new ArrayList<>();
        List<Target> parts = List.of();
        double evidence;
        int age;

        Challenger(Target vehicle) {
            this.vehicle = vehicle;
        }
    }

    /** A vehicle, its sightings so far, and the people that it replaces. */
    record Win(Target vehicle, List<Fix> fixes, List<Target> parts) {}

    private final List<Challenger> challengers = new ArrayList<>();

    /** Forgets all evidence, which must not span an outage. */
    void clear() {
        challengers.clear();
    }

    /** The targets' claims are staked, and stay so. */
    List<Win> step(List<Target> targets, Cloud cloud, Shadows shadows) {
        Field field = new Field(targets, Target.index(targets), cloud, shadows);
        for (Challenger challenger : challengers) {
            challenger.vehicle.predict();
            contest(challenger, field);
        }
        challengers.removeIf(each -> each.evidence < 0 || each.age > MOST_TICKS || each.vehicle.isLost());
        for (List<Cloud.Echo> run : cloud.runs) {
            Cloud.Echo middle = run.get(run.size() / 2);
            if (run.size() >= 5 && !isOnWheels(middle)) {
                flattest(run).ifPresent(side -> raise(side, middle, field));
            }
        }
        List<Win> wins = new ArrayList<>();
        for (Challenger challenger : challengers) {
            if (challenger.evidence > TO_WIN && challenger.parts.stream().noneMatch(Target::isLost)) {
                challenger.parts.forEach(Target::end);
                challenger.evidence = -1;
                wins.add(new Win(challenger.vehicle, challenger.fixes, challenger.parts));
            }
        }
        challengers.removeIf(each -> each.evidence < 0);
        return wins;
    }

    private record Field(List<Target> targets, CellList cells, Cloud cloud, Shadows shadows) {
        List<Target> partsOf(Outline outline) {
            List<Target> parts = new ArrayList<>();
            for (int k = cells.near(outline.x(), outline.y(), outline.reach() + PART) - 1; k >= 0; k--) {
                Target other = targets.get(cells.found(k));
                if (outline.distance(other.belief.x(), other.belief.y()) < PART) {
                    parts.add(other);
                }
            }
            return parts;
        }
    }

    private boolean isOnWheels(Cloud.Echo echo) {
        return (echo.owner != null && echo.owner.isVehicle())
                || challengers.stream()
                        .anyMatch(each -> each.vehicle.belief.outline().distance(echo.x, echo.y) < 0.1);
    }

    /** The longest flat stretch of a run, found by cutting it where it bulges most. */
    static Optional<Segment> flattest(List<Cloud.Echo> run) {
        Cloud.Echo first = run.get(0);
        Cloud.Echo last = run.get(run.size() - 1);
        Segment chord = new Segment(first.x, first.y, last.x, last.y);
        if (chord.length() < FLAT_LENGTH) {
            return Optional.empty();
        }
        int corner = 0;
        double bulge = FLATNESS;
        for (int k = 1; k < run.size() - 1; k++) {
            double distance = chord.distance(run.get(k).x, run.get(k).y);
            if (distance > bulge) {
                bulge = distance;
                corner = k;
            }
        }
        return corner == 0
                ? Optional.of(chord)
                : Stream.of(run.subList(0, corner + 1), run.subList(corner, run.size()))
                        .flatMap(half -> flattest(half).stream())
                        .max(Comparator.comparingDouble(Segment::length));
    }

    /** The flat stretch may be the vehicle's flank or its end. */
    private void raise(Segment side, Cloud.Echo seen, Field field) {
        double direction = FastMath.atan2(side.by() - side.ay(), side.bx() - side.ax());
        double away = Math.signum(side.side(side.ax() + seen.beamX, side.ay() + seen.beamY)) / side.length();
        Point velocity =
                seen.owner == null ? new Point(0, 0) : new Point(seen.owner.belief.vx(), seen.owner.belief.vy());
        Challenger best = null;
        for (boolean flank : new boolean[] {true, false}) {
            double depth = away * (flank ? Form.VEHICLE.width() : Form.VEHICLE.length()).usual();
            Point centre = side.at(0.5).plus(depth * (side.ay() - side.by()), depth * (side.bx() - side.ax()));
            Belief belief =
                    new Belief(Form.VEHICLE, centre, 0.15, direction + (flank ? 0 : Math.PI / 2), velocity, 0.6);
            Challenger challenger = new Challenger(new Target(belief));
            contest(challenger, field);
            best = challenger.evidence > (best == null ? TO_START : best.evidence) ? challenger : best;
        }
        if (best != null) {
            challengers.add(best);
        }
    }

    private static boolean isTooLargeForAPerson(List<Cloud.Echo> points) {
        for (Cloud.Echo one : points) {
            for (Cloud.Echo other : points) {
                if (one.distance(other) > (one.low ? LONGEST_STRIDE : WIDEST_PERSON)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static void contest(Challenger challenger, Field field) {
        Target vehicle = challenger.vehicle;
        List<Target> rivals = field.partsOf(vehicle.belief.outline());
        rivals.forEach(rival -> rival.claim.withdraw());
        Fitter.fitAlone(vehicle, field.cloud, field.shadows);
        rivals.forEach(rival -> rival.claim.stake());

        challenger.parts = field.partsOf(vehicle.belief.outline());
        double margin = -PER_VEHICLE - PER_EXPOSURE * Math.max(0, vehicle.cover.exposed() - 0.05);
        for (Target part : challenger.parts) {
            double gain = part.claim.gain();
            margin += Math.min(gain, part.isVehicle() ? PER_VEHICLE : PER_PERSON) - gain;
            margin -= part.isVehicle() ? 0 : Math.min(MOST_FOR_SENIORITY, PER_GOOD_VIEW * part.goodViews());
            part.claim.withdraw();
        }
        vehicle.claim.stake();
        margin += vehicle.claim.gain();
        margin = isTooLargeForAPerson(vehicle.claim.own()) ? margin : Math.min(margin, 0);
        Fix fix = vehicle.commit(field.shadows.tick());
        vehicle.claim.withdraw();
        challenger.parts.forEach(part -> part.claim.stake());

        // A softer limit than a clamp keeps two hypotheses of one tick in order.
        challenger.evidence += margin / (DECISIVE + Math.abs(margin));
        challenger.age++;
        if (fix != null) {
            challenger.fixes.add(fix);
        }
    }
}
