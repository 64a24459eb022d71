package org.footfall.perception.tracker;

import org.footfall.math.Point;

/** Knows a door or a piece of furniture that was moved: it has a flat side, came out of the background, and soon rests. */
final class MovedThings {
    private static final int TICKS_TO_COME_TO_REST = 15;

    /** How far furniture is moved at a time, and how far the middle of a door's leaf goes. */
    private static final double FURNITURE_TRAVEL = 3;

    private static final double DOOR_TRAVEL = 0.9;

    /** How far from the middle of a door's leaf its frame can be. */
    private static final double REACH = 0.55;

    /** The broadest back is not flat for so many metres. */
    private static final double FLAT_SIDE = 0.36;

    private final Foreground foreground;

    MovedThings(Foreground foreground) {
        this.foreground = foreground;
    }

    /** Call it once a target has been seen at a tick. */
    void judge(Target target, Shadows shadows) {
        int rest = target.ticksAtRest();
        if (rest == 0 || rest > TICKS_TO_COME_TO_REST || target.farthest() > FURNITURE_TRAVEL) {
            return;
        }
        target.flatViews = (rest == 1 ? 0 : target.flatViews) + (target.isVehicle() || showsFlatSide(target) ? 1 : 0);
        if (rest == TICKS_TO_COME_TO_REST
                && 2 * target.flatViews > rest
                && (foreground.vacated.heldABody(target.birthplace, target.firstTick()) || isDoor(target, shadows))) {
            target.becomeBackground();
        }
    }

    private boolean isDoor(Target target, Shadows shadows) {
        return target.farthest() < DOOR_TRAVEL
                && Panel.fits(target.claim.own().stream()
                        .map(echo -> new Point(echo.x, echo.y))
                        .toList())
                && foreground.touchesBackground(target.birthplace, target.firstTick(), REACH, shadows);
    }

    private static boolean showsFlatSide(Target target) {
        return target.claim.own().stream()
                .filter(echo -> echo.run.get(echo.run.size() / 2) == echo && echo.run.size() >= 5)
                .flatMap(echo -> Challenges.flattest(echo.run).stream())
                .anyMatch(side -> side.length() > FLAT_SIDE);
    }
}
