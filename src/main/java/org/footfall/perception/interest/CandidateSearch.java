package org.footfall.perception.interest;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.CellList;
import org.footfall.math.Point;
import org.footfall.site.Site;
import org.footfall.track.Kind;
import org.jspecify.annotations.Nullable;

/** Everybody at one tick, and the targets that each of them may have. */
final class CandidateSearch {
    /** Other visitors are targets within this range, the nearest few of them. */
    private static final double VISITOR_RANGE = 3;

    private static final int MOST_VISITORS = 3;
    private static final double VISITORS_APPEAL = 0.02;

    record Member(TrackHistory history, Gait gait, Kind kind, boolean isExhibit) {}

    private final @Nullable Site site;
    private final TargetRoutes routes;
    private final CellList cells = new CellList(VISITOR_RANGE);
    private List<Member> members = List.of();
    private List<Member> exhibits = List.of();
    private final List<TargetLikelihood> candidates = new ArrayList<>();
    private int count;
    private double[] xs = new double[0];
    private double[] ys = new double[0];
    private double[] squares = new double[0];

    CandidateSearch(@Nullable Site site, Targets targets) {
        this.site = site;
        routes = new TargetRoutes(site, targets);
    }

    void set(List<Member> present) {
        members = present;
        exhibits = new ArrayList<>();
        if (squares.length < present.size()) {
            xs = new double[2 * present.size()];
            ys = new double[xs.length];
            squares = new double[xs.length];
        }
        for (int k = 0; k < present.size(); k++) {
            Member member = present.get(k);
            xs[k] = member.gait.x;
            ys[k] = member.gait.y;
            if (member.isExhibit) {
                exhibits.add(member);
            }
        }
        cells.rebuild(xs, ys, present.size());
    }

    /** The last is no interest at all. They hold until the next call. */
    List<TargetLikelihood> candidates(Member person) {
        Gait gait = person.gait;
        List<TargetRoutes.Way> ways = routes.from(gait.x, gait.y);
        count = 0;
        if (!person.isExhibit) {
            for (int k = 0; k < ways.size(); k++) {
                next().setFixed(gait, ways.get(k));
            }
            for (int k = 0; k < exhibits.size(); k++) {
                addIfInSight(gait, exhibits.get(k), 1);
            }
            addStrangers(person);
        }
        next().setNone(gait);
        return candidates.subList(0, count);
    }

    private TargetLikelihood next() {
        if (count == candidates.size()) {
            candidates.add(new TargetLikelihood());
        }
        return candidates.get(count++);
    }

    /** The nearest few in sight. Carts, exhibits and those who came in with the person are left out. */
    private void addStrangers(Member person) {
        int near = cells.near(person.gait.x, person.gait.y, VISITOR_RANGE);
        for (int k = 0; k < near; k++) {
            double dx = xs[cells.found(k)] - person.gait.x;
            double dy = ys[cells.found(k)] - person.gait.y;
            squares[k] = dx * dx + dy * dy;
        }
        for (int left = near, full = count + MOST_VISITORS; left > 0 && count < full; left--) {
            Member other = members.get(cells.found(takeLeast(near)));
            if (other.kind != Kind.CART && !other.isExhibit && !person.history.cameWith(other.history)) {
                addIfInSight(person.gait, other, VISITORS_APPEAL);
            }
        }
    }

    private int takeLeast(int near) {
        int least = 0;
        long leastBits = Long.MAX_VALUE;
        // Such numbers are ordered as their bits are. There is no branch, since a processor cannot guess who is
        // nearest.
        for (int k = 0; k < near; k++) {
            long excess = Double.doubleToRawLongBits(squares[k]) - leastBits;
            long isLess = excess >> 63;
            leastBits += excess & isLess;
            least += (k - least) & (int) isLess;
        }
        squares[least] = Double.POSITIVE_INFINITY;
        return least;
    }

    private void addIfInSight(Gait gait, Member other, double appeal) {
        if (site == null || site.walls().canSee(new Point(gait.x, gait.y), new Point(other.gait.x, other.gait.y))) {
            next().setMoving(gait, other.history.id, other.gait, appeal);
        }
    }
}
