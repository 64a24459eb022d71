package org.footfall.simulation.walking;

import java.util.Objects;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.footfall.truth.Body;
import org.jspecify.annotations.Nullable;

/** The physical state of one body. */
public final class Mover {
    final Build build;
    final int party;
    final boolean vehicle;

    /** Of its capsule, and of the circle round that. */
    final double radius;

    final double reach;
    final Helm helm;

    /** Given on entering, so that ids follow the order of appearance. */
    int id;

    long firstTick;
    long lastTick = Long.MAX_VALUE;
    double x;
    double y;
    double heading;
    double headingX = 1;
    double headingY;

    /** Where its latest step began. A step is taken as soon as it is planned, so this is the pose that is shown. */
    private double fromX;

    private double fromY;
    private double fromHeading;

    /** How it moves in that step. */
    double vx;

    double vy;
    double turnRate;

    /** A person's velocity before the swing of the gait and contact, and the phase of that gait in radians. */
    double steadyX;

    double steadyY;
    double gait;

    /** 1 while a vehicle goes forward, and -1 while it goes backward. */
    int gear = 1;

    /** The share of a person's dodging that it is able to do. */
    double agility = 1;

    /** For how many ticks a vehicle has been wedged; negative while it backs off. */
    int wedged;

    /** No wall or door is nearer to its centre than this. */
    double clearance;

    /** The same for the check that no wall is crossed, which trusts none of the walking code. */
    double unchecked;

    /** Who steers it, and the tick at which they next review their way. */
    @Nullable
    Member member;

    long review;

    /** What joins it to its pusher or its vehicle. */
    @Nullable
    Hitch hitch;

    /** The door that it may pass, once it is in front of it. */
    @Nullable
    Door exit;

    /** Ticks since it crossed its exit. It stays in others' way for a moment, as somebody in a real doorway does. */
    int ticksOutside;

    boolean gone;

    /** Whether {@link Unwedging} takes its steps for now. */
    boolean unwedging;

    /** For how many ticks it has stood with nothing to do. Most visitors to an exhibition do, and then cost little. */
    int ticksAtRest;

    public Mover(Build build, int party, RandomStream dice) {
        this.build = build;
        this.party = party;
        vehicle = build.kind() != Kind.PERSON;
        radius = build.radius();
        reach = radius + build.halfAxis();
        gait = dice.between(0, Plane.TURN);
        helm = new Helm(vehicle, party, dice);
    }

    public int id() {
        return id;
    }

    public int party() {
        return party;
    }

    public Kind kind() {
        return build.kind();
    }

    public boolean isVehicle() {
        return vehicle;
    }

    public long firstTick() {
        return firstTick;
    }

    public long lastTick() {
        return lastTick;
    }

    public boolean isOnFloor() {
        return id > 0 && ticksOutside == 0;
    }

    public boolean isGone() {
        return gone;
    }

    /** A pusher's vehicle, or a vehicle's pusher. */
    public @Nullable Mover hitch() {
        return hitch == null ? null : vehicle ? hitch.pusher : hitch.vehicle;
    }

    public Point position() {
        return new Point(x, y);
    }

    public double vx() {
        return vx;
    }

    public double vy() {
        return vy;
    }

    public double heading() {
        return heading;
    }

    /** How far a vehicle's axis runs ahead of its centre; 0 for a person. */
    public double halfAxis() {
        return vehicle ? reach - radius : 0;
    }

    /** Reads a field in each cache line. Done for many bodies in a row, their waits for memory overlap. */
    double prefetch() {
        return radius + headingX + gait + unchecked + helm.prefetch();
    }

    Member member() {
        return Objects.requireNonNull(member);
    }

    /** Half of its width. */
    double side() {
        return vehicle ? radius : reach;
    }

    /** From its centre to one end of its axis. */
    double axisX() {
        return (reach - radius) * (vehicle ? headingX : -headingY);
    }

    double axisY() {
        return (reach - radius) * (vehicle ? headingY : headingX);
    }

    Segment axis() {
        return new Segment(x - axisX(), y - axisY(), x + axisX(), y + axisY());
    }

    double gapTo(Mover other) {
        return axis().distance(other.axis()) - radius - other.radius;
    }

    /** Whether no wall is between the two. */
    boolean sees(Mover other, Walls walls) {
        Segment line = new Segment(x, y, other.x, other.y);
        return line.length() < clearance + other.clearance || walls.inSight(line);
    }

    double speed() {
        return Plane.length(vx, vy);
    }

    /** From its heading to a direction, anticlockwise. */
    double angleTo(double dx, double dy) {
        return Plane.bearing(dx * headingX + dy * headingY, dy * headingX - dx * headingY);
    }

    void move(double velocityX, double velocityY, double turning) {
        vx = velocityX;
        vy = velocityY;
        turnRate = turning;
    }

    void place(Point at, double facing) {
        x = at.x();
        y = at.y();
        face(facing);
        helm.course = facing;
        helm.facing = facing;
    }

    void advance() {
        fromX = x;
        fromY = y;
        fromHeading = heading;
        x += vx * Ticks.SECONDS;
        y += vy * Ticks.SECONDS;
        clearance -= (Math.abs(vx) + Math.abs(vy)) * Ticks.SECONDS;
        if (turnRate != 0) {
            face(heading + turnRate * Ticks.SECONDS);
        }
    }

    private void face(double direction) {
        heading = Plane.wrap(direction);
        headingX = Plane.cos(direction);
        headingY = Plane.sin(direction);
    }

    Body body() {
        return new Body(
                id, build.kind(), build.shape(), build.appearance(), fromX, fromY, vx, vy, fromHeading, turnRate, gait);
    }
}
