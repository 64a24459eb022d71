package org.footfall.perception.tracker;

import java.util.List;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** A body that is tracked by its outline: the belief about it, and the record of its sightings. */
final class Target extends Hypothesis {
    /** Clutter does not travel. */
    private static final double TRAVEL_TO_CONFIRM = 0.45;

    private static final int HITS_TO_CONFIRM = 4;
    private static final int POINTS_TO_CONFIRM = 3;

    /** What is seen well so often, and moves at so many m/s, need not have travelled yet. */
    private static final int VIEWS_TO_CONFIRM = 3;

    private static final double WALKING = 0.6;

    /** What is nearer than this to a scanner may be a cover that has not been noticed yet. */
    private static final double COVER = 0.5;

    /** Somebody who is first seen standing must be seen for longer, and hide something that was seen before. */
    private static final int HITS_TO_CONFIRM_STILL = 15;

    private static final int MISSES_WHILE_TENTATIVE = 4;

    /** Somebody who stands behind others is waited for this long. */
    private static final int MISSES_WHILE_STANDING = 90 * Ticks.PER_SECOND;

    /** The log-likelihood that its points must owe to it for a sighting, for one that helps to confirm it, and for a full one. */
    private static final double SEEN = 2.5;

    private static final double SOLID = 7;
    private static final double WELL_SEEN = 15;

    /** Past this error in metres it would take anybody's points, and is left to the {@link Linker}. */
    private static final double MOST_ERROR = 0.4;

    private static final double MOST_ERROR_OF_A_FIX = 0.25;

    /** Beams through this share of it speak against it. */
    private static final double EXPOSED_PERSON = 0.78;

    private static final double EXPOSED_VEHICLE = 0.25;
    private static final double MOST_OBJECTIONS = 3.5;
    private static final double STANDING = 0.25;

    /** People face the way that they go to within so many radians, and vehicles slip sideways by so many m/s. */
    private static final double FACING_ERROR = 0.5;

    private static final double SLIP = 0.25;

    /** What has never travelled, or a vehicle that nobody attends, is furniture after this long. */
    private static final int TICKS_TO_BE_FURNITURE = 30 * Ticks.PER_SECOND;

    final Belief belief;

    final Claim claim;
    Cover cover = Cover.NONE;

    /** In how many views of its present rest it had a flat side. */
    int flatViews;

    /** Bodies are expected there, so one good view is enough. */
    boolean bornAtDoor;

    final Point birthplace;
    private double gain;
    private double strength;
    private double objections;
    private int goodViews;
    private int solidHits;
    private int occludingHits;
    private int misses;
    private int ticksUnattended;
    private int trailsLeft;
    private int trailsTaken;

    /** Whether it has been seen by a scanner that stands still, or where one that moves saw free space. */
    private boolean isProven;

    private long firstTick = Long.MAX_VALUE;
    private double farthest;
    private int ticksAtRest;
    private boolean isMovedThing;
    private boolean travelled;
    private boolean confirmed;
    private boolean ended;
    private boolean left;

    Target(Belief belief) {
        this.belief = belief;
        birthplace = new Point(belief.x(), belief.y());
        claim = new Claim(belief);
    }

    static CellList index(List<Target> targets) {
        CellList cells = new CellList(2);
        cells.rebuild(targets, target -> target.belief.x(), target -> target.belief.y());
        return cells;
    }

    void predict() {
        belief.predict(misses > 0, misses > 1 && confirmed && isStanding());
        cover = Cover.NONE;
    }

    /** What its staked claim, the shadows and its way of moving ask of it. */
    Equations equations() {
        Equations equations = belief.equations();
        Outline outline = belief.outline();
        claim.addTo(equations);
        cover.edges().forEach(edge -> edge.addTo(equations, outline));
        double ahead = outline.ahead(belief.vx(), belief.vy());
        double slip = outline.left(belief.vx(), belief.vy());
        double[] jacobian = new double[Belief.SIZE];
        if (isVehicle()) {
            jacobian[Belief.HEADING] = -ahead;
            jacobian[Belief.VX] = -outline.sin();
            jacobian[Belief.VY] = outline.cos();
            equations.add(slip, jacobian, 1 / (SLIP * SLIP + slip * slip));
        } else if (!isStanding()) {
            jacobian[Belief.HEADING] = -1;
            equations.add(
                    Plane.bearing(Math.abs(ahead), ahead < 0 ? -slip : slip),
                    jacobian,
                    1 / (FACING_ERROR * FACING_ERROR));
        }
        return equations;
    }

    /** Closes the tick, and gives the sighting if there was a good one. */
    @Nullable
    Fix commit(long tick) {
        firstTick = Math.min(firstTick, tick);
        gain = claim.lead();
        double seen = Math.min(1, gain / WELL_SEEN);
        strength += 0.2 * (gain - strength);
        objections = isExposed() ? objections + cover.certainty() : Math.max(0, objections - 0.5 * seen);
        if (gain < SEEN) {
            misses++;
            // Flicker comes and goes.
            occludingHits = Math.max(0, occludingHits - 1);
            return null;
        }
        misses = 0;
        goodViews += isWellSeen() ? 1 : 0;
        int occluding = 0;
        boolean fixed = false;
        boolean mayBeCover = false;
        for (Cloud.Echo echo : claim.own()) {
            fixed |= !echo.moving;
            mayBeCover |= echo.scan.ranges()[echo.beam] < COVER;
            echo.owner = this;
            occluding += echo.isOccluding() ? 1 : 0;
        }
        solidHits += gain > SOLID && !isExposed() ? 1 : 0;
        occludingHits += occluding >= POINTS_TO_CONFIRM ? 1 : 0;
        farthest = Math.max(farthest, birthplace.distance(belief.x(), belief.y()));
        travelled |= farthest > TRAVEL_TO_CONFIRM;
        ticksAtRest = isStanding() ? ticksAtRest + 1 : 0;
        isProven |= fixed || occludingHits >= HITS_TO_CONFIRM;
        confirmed |= (travelled && isSolid() && isProven) || (occludingHits >= HITS_TO_CONFIRM_STILL && !isVehicle());
        confirmed |= isProven
                && !mayBeCover
                && (bornAtDoor ? goodViews > 0 : goodViews >= VIEWS_TO_CONFIRM && belief.speed() > WALKING);
        return belief.rmsError() > MOST_ERROR_OF_A_FIX || isExposed()
                ? null
                : new Fix(tick, belief.x(), belief.y(), belief.rmsError() * belief.rmsError(), seen / (1 + objections));
    }

    /** Notes whether something stayed at a place where a scanner that moves had seen it. It may have been lost since. */
    void noteTrail(boolean taken) {
        trailsTaken += taken ? 1 : 0;
        trailsLeft += taken ? 0 : 1;
        ended |= isScenery();
        isProven |= trailsLeft >= 2 * HITS_TO_CONFIRM + 2 * trailsTaken;
        confirmed |= isProven && isSolid() && birthplace.distance(belief.x(), belief.y()) > 2 * TRAVEL_TO_CONFIRM;
    }

    @Override
    boolean isScenery() {
        return isMovedThing || 2 * trailsTaken > trailsLeft + 1;
    }

    /** It is a lost target, found again. */
    void succeed(Target lost) {
        confirmed = true;
        travelled |= lost.travelled;
        farthest = Math.max(farthest, lost.farthest);
        causalId = lost.causalId;
    }

    long firstTick() {
        return firstTick;
    }

    /** How far it has been from its birthplace. */
    double farthest() {
        return farthest;
    }

    /** In how many sightings in a row it has stood. */
    int ticksAtRest() {
        return ticksAtRest;
    }

    void becomeBackground() {
        isMovedThing = true;
        ended = true;
    }

    boolean isWellSeen() {
        return gain > WELL_SEEN && objections == 0;
    }

    int goodViews() {
        return goodViews;
    }

    boolean isSolid() {
        return solidHits >= HITS_TO_CONFIRM;
    }

    boolean isExposed() {
        return cover.exposed() > (isVehicle() ? EXPOSED_VEHICLE : EXPOSED_PERSON);
    }

    /** It stands where a better seen body does. */
    void object() {
        objections += 1.5;
    }

    /** The log-likelihood that points have owed to it lately. */
    double strength() {
        return strength;
    }

    /** Notes whether somebody else is near it at this tick. */
    void attend(boolean company) {
        boolean object = !travelled || (isVehicle() && kind.verdict() == Kind.CART);
        ticksUnattended = object && isStanding() && !company ? ticksUnattended + 1 : 0;
    }

    /** Whether points that stay put can be its own. Those of somebody who strides past are clutter. */
    boolean explainsStillPoints() {
        return confirmed && !isFurniture() && belief.speed() < 2 * STANDING;
    }

    boolean isFurniture() {
        return ticksUnattended > TICKS_TO_BE_FURNITURE;
    }

    boolean isStanding() {
        return belief.speed() < STANDING;
    }

    @Override
    boolean isVehicle() {
        return belief.form.isVehicle();
    }

    @Override
    boolean isLost() {
        return ended
                || objections > MOST_OBJECTIONS
                || belief.rmsError() > MOST_ERROR
                || misses > (confirmed ? MISSES_WHILE_STANDING : MISSES_WHILE_TENTATIVE);
    }

    void end() {
        ended = true;
    }

    /** It has left the floor, become background or been lost in an outage, and will not turn up again. */
    void leave() {
        ended = true;
        left = true;
    }

    @Override
    boolean hasLeft() {
        return left;
    }

    @Override
    boolean isConfirmed() {
        return confirmed;
    }

    /** Ticks since it was last seen. */
    int misses() {
        return misses;
    }
}
