package org.footfall.simulation.walking;

import com.carrotsearch.hppc.IntHashSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.scenario.Vehicle;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.footfall.track.Ticks;
import org.footfall.truth.Body;
import org.jspecify.annotations.Nullable;

/** All bodies on a floor. After {@link #plan}, {@link #bodies} has each at this tick, with its velocity until the next. */
public final class Traffic {
    /** A leaver is forgotten this far beyond the door, or after this long. */
    private static final double DEPTH_OF_DOORWAY = 2;

    private static final int MOST_TICKS_OUTSIDE = 30;

    /** A member reviews its way twice a second, more often at its exit, and less often when its aim is far. */
    private static final int TICKS_BETWEEN_REVIEWS = 5;

    private static final int TICKS_AT_AN_EXIT = 2;
    private static final int TICKS_WHEN_FAR = 20;

    private static final double FULL = 2;

    private final List<Mover> movers = new ArrayList<>();
    private final List<Formation> formations = new ArrayList<>();
    private final List<Mover> due = new ArrayList<>();
    private final List<Mover> atExits = new ArrayList<>();
    private final CrowdState frozen = new CrowdState();
    private final Venue venue;
    private final Vacancy vacancy;
    private final Turns turns;
    private final Yielding yielding;
    private final Detours detours;
    private final Locomotion locomotion;
    private final IntHashSet stuck = new IntHashSet();
    private long tick = -1;
    private boolean moversChanged;
    private int entered;
    private int left;

    /** {@code vehicles} are the sorts that may come, which decide what is narrow. */
    public Traffic(Walls walls, Collection<Vehicle> vehicles) {

        double widest = vehicles.stream()
                .mapToDouble(vehicle -> 2 * Build.of(vehicle, 0).radius())
                .max()
                .orElse(0);
        vacancy = new Vacancy(walls, frozen);
        venue = new Venue(walls, new Narrows(walls, Member.width(widest)), frozen);
        turns = new Turns(venue.narrows());
        yielding = new Yielding(venue);
        detours = new Detours(walls, frozen);
        locomotion = new Locomotion(walls, frozen, movers);
    }

    public void useThreads(int most) {
        locomotion.threads = most;
    }

    public long tick() {
        return tick;
    }

    /** Goes on to the next tick, and hands over each body that is gone. */
    public void move(Consumer<Mover> gone) {
        boolean anyGone = false;
        for (Mover mover : atExits) {
            if (mover.exit != null && !mover.gone && pass(mover, mover.exit)) {
                for (Mover each : mover.member().movers()) {
                    each.gone = true;
                    gone.accept(each);
                }
                anyGone = true;
            }
        }
        tick++;
        vacancy.reset();
        if (anyGone) {
            moversChanged = true;
            due.removeIf(mover -> mover.gone);
            movers.removeIf(mover -> mover.gone);
            formations.removeIf(formation -> formation.members.stream().allMatch(member -> member.mover.gone));
        }
    }

    /** Follows a body through its exit, and says whether its member is gone. */
    private boolean pass(Mover mover, Door exit) {
        Member member = mover.member();
        double depth = exit.depth(mover.x, mover.y);
        if (mover.ticksOutside > 0) {
            return (++mover.ticksOutside > MOST_TICKS_OUTSIDE || depth < -DEPTH_OF_DOORWAY) && member.isOutside();
        }
        if (depth <= 0 && exit.line().distance(mover.x, mover.y) < 0.4) {
            mover.ticksOutside = 1;
            mover.lastTick = tick;
            left++;
            if (member.isOutside() || member.isWaiting()) {
                turns.release(member);
            }
        }
        return false;
    }

    /** Whether a newcomer fits where it has been put, with a gap to all others. */
    public boolean fits(Member member, double gap) {
        return vacancy.fits(member, gap) && !yielding.forbids(member.mover);
    }

    /** Whether it is the turn of a newcomer who fits inside a door. If so, it must enter. */
    public boolean admits(Member member, Door entrance, @Nullable Door exit) {
        member.entrance = entrance;
        Door onward = entrance.equals(exit) ? null : exit;
        // Nobody comes into a room that is taken up by strangers who wait.
        boolean full = member == member.party().get(0)
                && frozen.near(member.mover.x, member.mover.y, FULL).stream()
                        .anyMatch(other -> other.member().isGivingWay());
        return !full && turns.admits(member, () -> routeIn(member, entrance, onward), onward, tick);
    }

    private static List<Point> routeIn(Member member, Door entrance, @Nullable Door exit) {
        double share = entrance.line().nearestShare(member.mover.x, member.mover.y);
        List<Point> route = new ArrayList<>(List.of(entrance.inside(share, -0.5)));
        if (exit == null) {
            route.add(entrance.inside(share, 2));
        } else {
            route.addAll(new Egress(member.mover, member.navigator, exit, 0.5).route());
        }
        return route;
    }

    /** Puts a member's bodies on the floor, with ids from one on. */
    public void enter(Member member, int firstId) {
        int id = firstId;
        for (Mover mover : member.movers()) {
            mover.id = id++;
            mover.firstTick = tick;
            int index = movers.size();
            while (index > 0 && movers.get(index - 1).id > mover.id) {
                index--;
            }
            movers.add(index, mover);
            vacancy.add(mover);
            frozen.largest = Math.max(frozen.largest, mover.reach);
            entered++;
        }
        moversChanged = true;
        member.due = due;
        member.wake();
        member.progress.tick = tick;
        if (member.formation != null && member == member.formation.members.get(0)) {
            formations.add(member.formation);
        }
    }

    /** Plans and takes everybody's next step. */
    public void plan() {
        if (moversChanged) {
            frozen.noteAll(movers);
            moversChanged = false;
        }
        frozen.sort();
        due.sort(Comparator.comparingInt(Mover::id));
        int phase = (int) (tick % Helm.TICKS);
        boolean slowPhase = tick % TICKS_BETWEEN_REVIEWS == 0;
        if (slowPhase) {
            yielding.update(tick);
        }
        // Whoever is woken by these reviews has theirs at the next tick.
        for (int k = 0, end = due.size(); k < end; k++) {
            if (tick >= due.get(k).review) {
                review(due.get(k).member());
            }
        }
        for (Formation formation : formations) {
            if (slowPhase) {
                formation.review();
            }
            formation.keep(phase);
        }
        due.clear();
        atExits.clear();
        locomotion.step(tick, due, atExits);
    }

    private void review(Member member) {
        Mover mover = member.mover;
        Progress progress = member.progress;
        int ticks = (int) (tick - progress.tick);
        progress.tick = tick;
        Point aim = member.aim(ticks);
        if (member.isOnFloor()) {
            turns.review(member, tick);
        }
        if (!member.isOutside()) {
            if (member.claim != null && member.isWaiting() && member.yieldsTo == null) {
                member.claim.blockers.forEach(other -> progress.hear(other.progress));
                member.aside = Refuge.waitingPlace(venue, member, member.claim.blockers);
            }
            progress.update(member, ticks);
            boolean held = progress.ticksStalled >= Ticks.PER_SECOND;
            progress.queueing = member.isWaiting() || (held && Queues.holds(member, frozen, tick));
            yielding.consider(member, tick);
            if (progress.isStuck(member, ticks)) {
                stuck.add(mover.id);
            }
            detours.consider(member);
        }
        member.steer(aim);
        mover.unwedging = mover.isOnFloor() && mover.helm.speed > 0 && progress.mayBeWedged();
        mover.review = tick + ticksToReview(member, aim);
        member.companionable().review = mover.review;
    }

    /** It looks again when it is a third of the way to its aim, or to where it may need a turn. */
    private int ticksToReview(Member member, @Nullable Point aim) {
        Mover mover = member.mover;
        if (mover.exit != null) {
            return TICKS_AT_AN_EXIT;
        }
        if (member.claim != null
                || member.yieldsTo != null
                || mover.unwedging
                || mover.hitch != null
                || (aim != null && member.progress.pace < 0.6)) {
            return TICKS_BETWEEN_REVIEWS;
        }
        double free = aim == null
                ? Double.POSITIVE_INFINITY
                : Math.min(
                        aim.distance(mover.x, mover.y) / 3,
                        turns.areNeeded() ? 1 + member.freeFor / 2 : Double.POSITIVE_INFINITY);
        return (int) Plane.clamp(free / member.speed() * Ticks.PER_SECOND, TICKS_BETWEEN_REVIEWS, TICKS_WHEN_FAR);
    }

    /** The bodies on the floor, in order of id. */
    public List<Body> bodies() {
        List<Body> bodies = new ArrayList<>(movers.size());
        for (Mover mover : movers) {
            if (mover.isOnFloor()) {
                bodies.add(mover.body());
            }
        }
        return bodies;
    }

    public int entered() {
        return entered;
    }

    public int left() {
        return left;
    }

    public int stuck() {
        return stuck.size();
    }

    public int turnedBack() {
        return yielding.turnedBack;
    }

    public int throughWall() {
        return locomotion.throughWall();
    }
}
