package org.footfall.simulation.crowd;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.math.Segment;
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

    /** Standard deviation of how far one end of the line drifts ahead of the other, in metres. */
    private static final double STAGGER = 0.55;

    private static final double MOST_CORRECTION = 0.4;
    private static final double LEAST_ABREAST = 0.5;
    private static final double FILE_SPACING = 0.8;
    private static final double LOOK_AHEAD = 1.2;
    private static final double LEAD_BEFORE_SLOWING = 1.5;
    private static final double LEAD_TO_STOP = 4;

    private final Walls walls;
    private final double spacing;
    private final Sway breathing;
    private final Sway stagger;

    Formation(Walls walls, RandomStream dice) {
        this.walls = walls;
        spacing = dice.logNormal(SPACING, SPACING_SPREAD);
        breathing = new Sway(0.12, 3, dice);
        stagger = new Sway(STAGGER, 4, dice);
    }

    /** Adjusts the wishes of the members who are walking. */
    void keep(List<Member> members) {
        List<Member> walking = members.stream()
                .filter(member -> member.mover.isOnFloor() && member.mover.wantedSpeed() > 0)
                .toList();
        if (walking.size() > 1) {
            alignAbreast(walking);
            waitForLast(walking);
        }
    }

    private void alignAbreast(List<Member> members) {
        int count = members.size();
        Point centre = new Point(
                mean(members, member -> member.companionable().x), mean(members, member -> member.companionable().y));
        double wantX = mean(members, member -> member.mover.wantX);
        double wantY = mean(members, member -> member.mover.wantY);
        double speed = Plane.length(wantX, wantY);
        if (speed < 0.7 * mean(members, member -> member.mover.wantedSpeed())) {
            return;
        }
        double alongX = wantX / speed;
        double alongY = wantY / speed;
        ToDoubleFunction<Member> left = member ->
                alongX * (member.companionable().y - centre.y()) - alongY * (member.companionable().x - centre.x());
        ToDoubleFunction<Member> ahead = member ->
                alongX * (member.companionable().x - centre.x()) + alongY * (member.companionable().y - centre.y());
        double clearance = Math.min(
                walls.clearance(centre.x(), centre.y()),
                walls.clearance(centre.x() + LOOK_AHEAD * alongX, centre.y() + LOOK_AHEAD * alongY));
        double crowding = Math.min(1, mean(members, member -> member.mover.strangersNear) / 8);
        double abreast = spacing * (1 + breathing.next()) * (1 - 0.3 * crowding);
        double width =
                clearance < Walls.REACH ? Math.min(abreast, 2 * Math.max(0, clearance - 0.25) / (count - 1)) : abreast;
        double file = Math.max(crowding * crowding, Plane.clamp((LEAST_ABREAST - width) / (LEAST_ABREAST / 2), 0, 1));
        double skew = stagger.next() / (count - 1);
        List<Member> byLeft =
                members.stream().sorted(Comparator.comparingDouble(left)).toList();
        List<Member> byAhead =
                members.stream().sorted(Comparator.comparingDouble(ahead)).toList();
        double middle = (count - 1) / 2.0;
        for (Member member : members) {
            double seat = byLeft.indexOf(member) - middle;
            // The middle of a V hangs back, so that all can see each other.
            double bend = (0.2 + 0.4 * crowding) * (Math.abs(seat) - Math.floor(count * count / 4.0) / count);
            double inFile = (byAhead.indexOf(member) - middle) * FILE_SPACING;
            double toAhead = (1 - file) * (bend + skew * seat) + file * inFile - ahead.applyAsDouble(member);
            double toLeft = (1 - file) * (seat * width - left.applyAsDouble(member));
            if (walls.inSight(new Segment(member.companionable().position(), centre))) {
                correct(
                        member.mover,
                        PULL * (toAhead * alongX - toLeft * alongY),
                        PULL * (toAhead * alongY + toLeft * alongX));
            }
        }
    }

    /** The correction stays weaker than the wish, so it can never cancel the route. */
    private static void correct(Mover mover, double byX, double byY) {
        double most = MOST_CORRECTION * mover.wantedSpeed() * (mover.isVehicle() ? 0.4 : 1);
        double scale = Math.min(1, most / Plane.length(byX, byY));
        mover.want(mover.wantX + scale * byX, mover.wantY + scale * byY);
    }

    private static void waitForLast(List<Member> members) {
        Member last = members.stream()
                .max(Comparator.comparingDouble(Formation::remaining))
                .orElseThrow();
        for (Member member : members) {
            double apart = member.mover.position().distance(last.mover.position());
            double lead =
                    Math.min(remaining(last) - remaining(member), 1.5 * apart) - FILE_SPACING * (members.size() - 2);
            double brake = Plane.clamp((LEAD_TO_STOP - lead) / (LEAD_TO_STOP - LEAD_BEFORE_SLOWING), 0, 1);
            // Somebody in a doorway goes on through, and waits outside.
            if (member.mover.exit == null) {
                member.mover.want(brake * member.mover.wantX, brake * member.mover.wantY);
            }
        }
    }

    private static double remaining(Member member) {
        return member.navigator.remaining(member.mover.position()) + member.tail();
    }

    private static double mean(List<Member> members, ToDoubleFunction<Member> value) {
        double sum = 0;
        for (Member member : members) {
            sum += value.applyAsDouble(member);
        }
        return sum / members.size();
    }
}
