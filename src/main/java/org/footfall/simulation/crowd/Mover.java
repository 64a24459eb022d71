package org.footfall.simulation.crowd;

import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.footfall.truth.Body;
import org.jspecify.annotations.Nullable;

/**
 * The physical state of one body. It keeps others out of a capsule: all points within {@code radius} of an axis that
 * runs {@code halfAxis} ahead and behind. A person's axis has no length.
 */
final class Mover {
    final Build build;
    final double radius;
    final double halfAxis;
    final RandomStream dice;
    final int party;
    private final boolean vehicle;

    /** Given on entering, so that ids follow the order of appearance. */
    int id;

    long firstTick;
    long lastTick = Long.MAX_VALUE;

    double x;
    double y;
    double heading;
    double headingX = 1;
    double headingY;

    /** How it moves from this tick to the next. */
    double vx;

    double vy;
    double turnRate;

    /** A person's planned velocity, before the swing of the gait and the hard limits. */
    double steadyX;

    double steadyY;

    /** The phase of a person's gait, in radians. */
    double gait;

    /** The velocity that it would like, if nobody were in the way. */
    double wantX;

    double wantY;

    /** What it looks at while it stands. */
    @Nullable
    Point focus;

    /** A pusher's vehicle, or a vehicle's pusher. */
    @Nullable
    Mover hitch;

    /** Its route and its steering. A pusher has none of its own. */
    @Nullable
    Navigator navigator;

    @Nullable
    Helm helm;

    /** For how many more ticks its helm steers alone. */
    int ticksCruising;

    /** The door that it may pass, once it is in front of it. */
    @Nullable
    Door exit;

    /** Ticks since it crossed its exit. It stays in others' way for a moment, as somebody in a real doorway does. */
    int ticksOutside;

    /** Whether it once spent minutes on its way out without getting nearer. */
    boolean goesInCircles;

    /** How many strangers were near it at the last step. */
    int strangersNear;

    final Precedence precedence;
    final Gearbox gearbox = new Gearbox();

    Mover(Build build, int party, RandomStream dice) {
        this.build = build;
        this.party = party;
        this.dice = dice;
        vehicle = build.kind() != Kind.PERSON;
        radius = build.radius();
        halfAxis = build.halfAxis();
        gait = dice.between(0, Plane.TURN);
        precedence = new Precedence(party, isVehicle());
    }

    int id() {
        return id;
    }

    Kind kind() {
        return build.kind();
    }

    double vx() {
        return vx;
    }

    double vy() {
        return vy;
    }

    double halfAxis() {
        return halfAxis;
    }

    long firstTick() {
        return firstTick;
    }

    long lastTick() {
        return lastTick;
    }

    @Nullable
    Mover hitch() {
        return hitch;
    }

    boolean isVehicle() {
        return vehicle;
    }

    boolean isPusher() {
        return hitch != null && !isVehicle();
    }

    boolean isOnFloor() {
        return id > 0 && ticksOutside == 0;
    }

    Point position() {
        return new Point(x, y);
    }

    Segment axis() {
        return new Segment(
                x - halfAxis * headingX, y - halfAxis * headingY, x + halfAxis * headingX, y + halfAxis * headingY);
    }

    double speed() {
        return Plane.length(vx, vy);
    }

    double wantedSpeed() {
        return Plane.length(wantX, wantY);
    }

    /** From its heading to a direction, anticlockwise. */
    double angleTo(double dx, double dy) {
        return Plane.bearing(dx * headingX + dy * headingY, dy * headingX - dx * headingY);
    }

    void want(double velocityX, double velocityY) {
        wantX = velocityX;
        wantY = velocityY;
    }

    void place(Point at, double facing) {
        x = at.x();
        y = at.y();
        face(facing);
    }

    void advance() {
        x += vx * Ticks.SECONDS;
        y += vy * Ticks.SECONDS;
        if (turnRate != 0) {
            face(heading + turnRate * Ticks.SECONDS);
        }
        if (ticksCruising > 0 && helm != null) {
            ticksCruising--;
            helm.hold();
        }
    }

    private void face(double direction) {
        heading = Plane.wrap(direction);
        headingX = Plane.cos(direction);
        headingY = Plane.sin(direction);
    }

    Body body() {
        return new Body(id, build.kind(), build.shape(), build.appearance(), x, y, vx, vy, heading, turnRate, gait);
    }
}
