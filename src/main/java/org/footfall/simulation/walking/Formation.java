package org.footfall.simulation.walking;

import java.util.List;
import org.footfall.math.Plane;
import org.footfall.math.RandomStream;
import org.footfall.site.Walls;

/**
 * Keeps a walking party together by steering: each member is drawn toward a slot beside the others, and whoever is far
 * ahead waits. The line abreast narrows to a V among strangers, and to a file where walls leave no room.
 */
final class Formation {
    /** Between slots. Members end up nearer, since they are also bound for one goal. */
    private static final double SPACING = 0.84;

    private static final double SPACING_SPREAD = 0.15;

    /** Metres a second of correction for each metre from the slot. */
    private static final double PULL = 1.6;

    private static final Sway BREATHING = Sway.of(0.12, 3, Helm.SECONDS);

    /** How far one end of the line drifts ahead of the other, in metres. */
    private static final Sway STAGGER = Sway.of(0.55, 4, Helm.SECONDS);

    private static final double MOST_CORRECTION = 0.4;
    private static final double LEAST_ABREAST = 0.5;
    private static final double FILE_SPACING = 0.8;
    private static final double LOOK_AHEAD = 1.2;
    private static final double LEAD_BEFORE_SLOWING = 1.5;
    private static final double LEAD_TO_STOP = 4;

    /** After half a minute apart, those ahead go on. */
    private static final int MOST_REVIEWS_OF_WAITING = 60;

    final List<Member> members;

    private final Walls walls;
    private final double spacing;
    private final Member[] walking;
    private int count;
    private int reviewsOfWaiting;
    private double breathing;
    private double stagger;

    /** As of the last review: the distance to the walls at the party's centre, or 0 if one runs through the party. */
    private double clearance;

    Formation(List<Member> members, Walls walls, RandomStream dice) {
        this.members = members;
        this.walls = walls;
        walking = new Member[members.size()];
        spacing = dice.logNormal(SPACING, SPACING_SPREAD);
        breathing = BREATHING.first(dice);
        stagger = STAGGER.first(dice);
    }

    /** Finds those who walk together, and holds back whoever is far ahead. */
    void review() {
        count = 0;
        for (int k = 0; k < walking.length; k++) {
            Member member = members.get(k);
            Helm helm = member.mover.helm;
            helm.driftX = 0;
            helm.brake = 1;
            if (member.mover.isOnFloor()
                    && member.isBound()
                    && (count == 0
                            || member.navigator.goal().distance(walking[0].navigator.goal())
                                    < (member.egress == null ? 0.01 : 5))) {
                walking[count++] = member;
            }
        }
        if (count > 1) {
            waitForLast();
            clearance = Walls.REACH;
            for (int k = 0; k < count && clearance > 0; k++) {
                Mover one = walking[k].companionable();
                Mover two = walking[(k + 1) % count].companionable();
                if (walking[k].isGivingWay() || !one.sees(two, walls)) {
                    clearance = 0;
                }
            }
            count = clearance > 0 ? count : 0;
            clearance = -1;
        }
    }

    private void waitForLast() {
        Member last = walking[0];
        for (int k = 1; k < count; k++) {
            last = remaining(walking[k]) > remaining(last) ? walking[k] : last;
        }
        double widest = 0;
        for (int k = 0; k < count; k++) {
            Member member = walking[k];
            double apart = member.position().distance(last.position());
            widest = Math.max(widest, apart);
            // Somebody in a doorway or a narrow passage goes on through, and waits beyond it.
            if (apart > 1
                    && member.mover.exit == null
                    && !member.holdsTurn()
                    && member.yieldsTo == null
                    && reviewsOfWaiting < MOST_REVIEWS_OF_WAITING) {
                double lead = Math.min(remaining(last) - remaining(member), 1.5 * apart) - FILE_SPACING * (count - 2);
                member.mover.helm.brake =
                        Plane.clamp((LEAD_TO_STOP - lead) / (LEAD_TO_STOP - LEAD_BEFORE_SLOWING), 0, 1);
            }
        }
        reviewsOfWaiting = widest > LEAD_BEFORE_SLOWING + FILE_SPACING * count ? reviewsOfWaiting + 1 : 0;
    }

    private static double remaining(Member member) {
        return member.remaining() + member.tail();
    }

    /** Sets each walker's drift toward its slot, when their helms are due. */
    void keep(int phase) {
        if (count < 2 || walking[0].mover.helm.phase != phase) {
            return;
        }
        double x = 0;
        double y = 0;
        double ex = 0;
        double ey = 0;
        double strangers = 0;
        for (int k = 0; k < count; k++) {
            Helm helm = walking[k].mover.helm;
            x += walking[k].companionable().x / count;
            y += walking[k].companionable().y / count;
            ex += Plane.cos(helm.course);
            ey += Plane.sin(helm.course);
            strangers += helm.strangers;
        }
        double agreement = Plane.length(ex, ey) + 1e-9;
        ex /= agreement;
        ey /= agreement;
        if (clearance < 0) {
            clearance = Math.min(walls.clearance(x, y), walls.clearance(x + LOOK_AHEAD * ex, y + LOOK_AHEAD * ey));
        }
        long bits = walking[0].mover.helm.randomBits();
        breathing = BREATHING.next(breathing, (int) bits);
        stagger = STAGGER.next(stagger, (int) (bits >> 32));
        double crowding = Math.min(1, strangers / (8 * count));
        double abreast = spacing * (1 + breathing) * (1 - 0.3 * crowding);
        double width =
                clearance < Walls.REACH ? Math.min(abreast, 2 * Math.max(0, clearance - 0.25) / (count - 1)) : abreast;
        double file = Math.max(crowding * crowding, Plane.clamp((LEAST_ABREAST - width) / (LEAST_ABREAST / 2), 0, 1));
        for (int k = 0; k < count; k++) {
            Mover body = walking[k].companionable();
            double seat = rank(body, -ey, ex);
            // The middle of a V hangs back, so that all can see each other.
            double bend = (0.2 + 0.4 * crowding) * (Math.abs(seat) - Math.floor(count * count / 4.0) / count);
            double toAhead = (1 - file) * (bend + stagger / (count - 1) * seat)
                    + file * rank(body, ex, ey) * FILE_SPACING
                    - (ex * (body.x - x) + ey * (body.y - y));
            double toLeft = (1 - file) * (seat * width - (ex * (body.y - y) - ey * (body.x - x)));
            // The correction stays weaker than the wish, so it can never cancel the route.
            Helm helm = walking[k].mover.helm;
            double most = agreement < 0.7 * count ? 0 : MOST_CORRECTION * (walking[k].mover.vehicle ? 0.4 : 1);
            double scale = Math.min(PULL / (helm.speed + 1e-9), most / (Plane.length(toAhead, toLeft) + 1e-9));
            helm.driftX = scale * (toAhead * ex - toLeft * ey);
            helm.driftY = scale * (toAhead * ey + toLeft * ex);
        }
    }

    /** A body's place in the order along a direction, counted from the middle. */
    private double rank(Mover body, double ex, double ey) {
        double rank = -(count - 1) / 2.0;
        for (int k = 0; k < count; k++) {
            Mover other = walking[k].companionable();
            rank += (body.x - other.x) * ex + (body.y - other.y) * ey > 0 ? 1 : 0;
        }
        return rank;
    }
}
