package org.footfall.perception.tracker;

import org.footfall.math.Point;
import org.footfall.site.Site;
import org.jspecify.annotations.Nullable;

/** Knows a door or a piece of furniture that was moved: it is no person, came out of the background, and soon rests. */
final class MovedThings {
    private static final int TICKS_TO_COME_TO_REST = 15;

    /** How far furniture is moved at a time, and how far the middle of a door's leaf goes. */
    private static final double FURNITURE_TRAVEL = 3;

    private static final double DOOR_TRAVEL = 0.9;

    /** How far from the middle of such a thing its old place, or the doorway, can be. */
    private static final double REACH = 0.55;

    /** The broadest back is not flat for so many metres. */
    private static final double FLAT_SIDE = 0.36;

    private final Foreground foreground;
    private final @Nullable Site site;

    MovedThings(Foreground foreground, @Nullable Site site) {
        this.foreground = foreground;
        this.site = site;
    }

    /** Call it once a target has been seen at a tick. */
    void judge(Target target, Shadows shadows) {
        int rest = target.ticksAtRest();
        if (rest == 0 || rest > TICKS_TO_COME_TO_REST || target.farthest() > FURNITURE_TRAVEL) {
            return;
        }
        target.flatViews = (rest == 1 ? 0 : target.flatViews) + (target.isVehicle() || showsFlatSide(target) ? 1 : 0);
        Point start = target.birthplace;
        if (rest == TICKS_TO_COME_TO_REST
                && 2 * target.flatViews > rest
                && (target.farthest() < DOOR_TRAVEL || site == null || !site.isNearADoor(start, 2 * REACH))
                && foreground.touchesBackground(start, target.firstTick(), REACH, shadows)) {
            target.becomeBackground();
        }
    }

    private static boolean showsFlatSide(Target target) {
        return target.claim.own().stream()
                .filter(echo -> echo.run.get(echo.run.size() / 2) == echo && echo.run.size() >= 5)
                .flatMap(echo -> Challenges.flattest(echo.run).stream())
                .anyMatch(side -> side.length() > FLAT_SIDE);
    }
}
