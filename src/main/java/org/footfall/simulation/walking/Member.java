package org.footfall.simulation.walking;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.footfall.site.route.Region;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** One of a party who steers: a person on foot, or a vehicle with its pusher. An order holds until the next one. */
public final class Member {
    /** Over how many more metres a crowd spreads at a corner, for each stranger who is near. */
    private static final double FAN = 1.4;

    private static final double GIVING_WAY_SPEED = 0.8;

    /** Beyond its own width, the room that a body needs to pass another with ease. */
    private static final double VEHICLE_LEEWAY = 0.27;

    private static final double PERSON_WIDTH = 0.5;

    final Mover mover;
    final Navigator navigator;
    final Progress progress = new Progress();

    /** Its party, if it has companions, and the doors by which that may leave. */
    @Nullable
    Formation formation;

    List<Door> exits = List.of();

    @Nullable
    Door entrance;

    /** Its turn at a narrow passage, and whom it yields to. */
    Turns.@Nullable Claim claim;

    @Nullable
    Member yieldsTo;

    /** Where it last looked for a narrow passage, and how far it can go from there without needing one. */
    Point lookedFrom = new Point(0, 0);

    double freeFor = -1;

    /** Where it heads while it waits for its turn or yields. With no such place it stands. */
    @Nullable
    Point aside;

    /** Whether it has given up and leaves by the nearest way, whatever it is told. */
    boolean turnedBack;

    @Nullable
    Egress egress;

    /** The bodies that are due for review, which is the traffic's list once it has entered. */
    List<Mover> due = new ArrayList<>(0);

    private @Nullable Point goal;
    private @Nullable Point focus;
    private boolean routed;
    private double speed;
    private double crowding;

    public Member(Mover mover, Region region, Walls walls, RandomStream dice) {
        this.mover = mover;
        mover.member = this;
        navigator = new Navigator(walls, region, mover.vehicle ? 0.7 : dice.uniform());
    }

    /** Gives its vehicle a pusher. */
    public void hitch(Mover pusher, RandomStream dice) {
        pusher.member = this;
        new Hitch(mover, pusher, dice);
    }

    /** Makes some members one party, which may leave by any of some doors. */
    public static void join(List<Member> members, List<Door> exits, Walls walls, RandomStream dice) {
        Formation formation = members.size() > 1 ? new Formation(List.copyOf(members), walls, dice) : null;
        for (Member member : members) {
            member.formation = formation;
            member.exits = exits;
        }
    }

    public Mover mover() {
        return mover;
    }

    /** Its bodies, the vehicle before its pusher. */
    public List<Mover> movers() {
        return mover.hitch == null ? List.of(mover) : List.of(mover, mover.hitch.pusher);
    }

    /** The body that a companion walks beside. */
    public Mover companionable() {
        return mover.hitch == null ? mover : mover.hitch.pusher;
    }

    public Region region() {
        return navigator.region;
    }

    public Point position() {
        return mover.position();
    }

    /** How far its last body's centre, or the tail of its axis, lies behind its position. */
    public double tail() {
        return mover.hitch == null ? mover.halfAxis() : mover.hitch.length;
    }

    public void place(Point at, double facing) {
        mover.place(at, facing);
        if (mover.hitch != null) {
            mover.hitch.pusher.place(mover.hitch.behind(tail(), 0), facing);
        }
    }

    public void stand(@Nullable Point lookAt) {
        order(null, false, 0, lookAt);
    }

    /** Heads for a goal, and slows down to stop there. */
    public void walkTo(Point to, double topSpeed) {
        if (order(to, true, topSpeed, null) && navigator.head(position(), to)) {
            progress.restart();
        }
    }

    /** Walks at a velocity, with no route. */
    public void move(double vx, double vy, @Nullable Point lookAt) {
        order(position().plus(3 * vx, 3 * vy), false, Plane.length(vx, vy), lookAt);
    }

    /** Heads out through a door, at about a share of its line. It may choose another door if there is a queue. */
    public void leaveBy(Door door, double share, double topSpeed) {
        if (egress == null) {
            order(null, true, topSpeed, null);
            headFor(door, share);
        }
    }

    void headFor(Door door, double share) {
        goal = null;
        routed = true;
        speed = speed > 0 ? speed : GIVING_WAY_SPEED;
        mover.exit = null;
        wake();
        egress = new Egress(mover, navigator, door, share);
        progress.restart();
    }

    private boolean order(@Nullable Point to, boolean byRoute, double topSpeed, @Nullable Point lookAt) {
        if (isAtExit()) {
            return false;
        }
        if (egress != null || topSpeed != speed || !Objects.equals(to, goal) || !Objects.equals(lookAt, focus)) {
            wake();
        }
        egress = null;
        goal = to;
        routed = byRoute;
        speed = topSpeed;
        focus = lookAt;
        return true;
    }

    /** Has its way reviewed as soon as can be. */
    void wake() {
        mover.review = 0;
        due.add(mover);
    }

    /** The door that it is bound for, if it is leaving. */
    public @Nullable Door door() {
        return egress == null ? null : egress.gate.door();
    }

    /** Whether nothing can keep it from leaving any more. */
    public boolean isAtExit() {
        return mover.exit != null || turnedBack;
    }

    /** Whether it was made to leave, since there was no room to get past it. */
    public boolean isTurnedBack() {
        return turnedBack;
    }

    public double remaining() {
        return navigator.remaining(position());
    }

    public boolean isOnLastLeg() {
        return navigator.isOnLastLeg();
    }

    /** For how long it has got no nearer to its goal. */
    public double secondsStalled() {
        return Ticks.seconds(progress.ticksStalled);
    }

    boolean isOutside() {
        return mover.ticksOutside > 0 && companionable().ticksOutside > 0;
    }

    boolean isOnFloor() {
        return mover.isOnFloor() && companionable().isOnFloor();
    }

    /** Whether it is on its way to somewhere, and not held back for its companions. */
    boolean isBound() {
        return routed && mover.helm.brake > 0.3;
    }

    boolean isWaiting() {
        return claim != null && !claim.granted;
    }

    boolean holdsTurn() {
        return claim != null && claim.granted;
    }

    boolean isGivingWay() {
        return yieldsTo != null || isWaiting();
    }

    double speed() {
        return speed;
    }

    /** The width of a passage that it takes up. */
    double width() {
        return width(mover.vehicle ? 2 * mover.radius : 0);
    }

    static double width(double vehicleWidth) {
        return Math.max(PERSON_WIDTH, vehicleWidth + VEHICLE_LEEWAY);
    }

    List<Member> party() {
        return formation == null ? List.of(this) : formation.members;
    }

    List<Point> route() {
        return egress != null ? egress.route() : routed ? navigator.route(position()) : List.of(position());
    }

    /** Where its order has it aim now, some ticks after it last looked. */
    @Nullable
    Point aim(int ticks) {
        crowding += (Math.max(0, mover.helm.strangers - 2) - crowding) * ticks / (30.0 + ticks / 2.0);
        return egress != null ? egress.aim(FAN * crowding) : routed ? navigator.aim(mover, FAN * crowding) : goal;
    }

    void steer(@Nullable Point aim) {
        mover.ticksAtRest = 0;
        Point to = isGivingWay() ? aside : aim;
        if (mover.hitch != null && mover.hitch.cannotTurn && to != null) {
            Point ahead =
                    isGivingWay() ? to : Way.of(this, route(), tail() + 0.3).end();
            Segment step = new Segment(companionable().position(), ahead);
            mover.hitch.ahead = navigator.walls.opensOut(step) ? ahead : null;
        }
        if (mover.hitch != null && mover.hitch.pusher.isOnFloor()) {
            mover.hitch.pusher.exit = isGivingWay() && mover.isOnFloor() ? null : mover.exit;
        }
        if (to == null || (speed == 0 && !isGivingWay())) {
            mover.helm.halt(mover, focus);
        } else if (isGivingWay()) {
            mover.helm.steer(mover, to, GIVING_WAY_SPEED, true);
        } else {
            mover.helm.steer(mover, to, speed, routed && egress == null && navigator.isOnLastLeg());
        }
    }
}
