package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.simulation.behaviour.Approach;
import org.footfall.simulation.behaviour.Behaviour;
import org.footfall.simulation.behaviour.MemberView;
import org.footfall.simulation.behaviour.PartyView;
import org.footfall.simulation.walking.Mover;
import org.footfall.track.Primitive;
import org.jspecify.annotations.Nullable;

/**
 * One party's visit to an exhibit: the approach, the wait for room, and a {@link Behaviour} for each turn. The
 * capacity, the length of the stay and the truth are kept here, so that they hold whatever a behaviour does.
 */
final class Visiting implements Activity, PartyView {
    /** Metres short of the viewing places at which the approach ends, with and without a stay after it. */
    private static final double A_FEW_STEPS = 2;

    private static final double RIGHT_UP = 0.7;

    /** Further than this behind an exhibit's audience, nobody is viewing it. */
    private static final double OUT_OF_VIEW = 6;

    /** A turn in which the stay has not begun by then is given up. */
    private static final double SECONDS_TO_BEGIN = 120;

    private final Party party;
    private final Draw draw;
    private final RandomStream dice;
    private final double stay;
    private final @Nullable Supplier<Behaviour> atExhibit;
    private final Point vantage;
    private final Approach approach;
    private final List<Orders> all = new ArrayList<>();

    private List<MemberView> members = List.of();
    private @Nullable Admission admission;
    private @Nullable Behaviour behaviour;
    private Primitive shown = Primitive.APPROACH;
    private boolean stays;
    private double endOfTurn;
    private double time;

    Visiting(Party party, Draw draw, Point vantage, double stay, RandomStream dice) {
        this.party = party;
        this.draw = draw;
        this.vantage = vantage;
        this.stay = stay;
        this.dice = dice;
        atExhibit = draw.behaviour(dice);
        // On average it gets there half a decision before it notices.
        double shortBy = A_FEW_STEPS + party.speed() * Decisions.SECONDS / 2;
        approach = new Approach(atExhibit != null ? shortBy : draw.hasPath() ? 0 : RIGHT_UP);
    }

    @Override
    public boolean act(Party same, double now) {
        time = now;
        if (admission == null) {
            while (all.size() < party.entered()) {
                all.add(new Orders(party.members.get(all.size()), draw, vantage));
                members = List.copyOf(all);
            }
            if (approach.decide(this, draw) != null || (approach.hasArrived() && !party.isComplete())) {
                return true;
            }
            if (!approach.hasArrived()) {
                return false;
            }
            all.forEach(Orders::noteWaitingPlace);
            admission = new Admission(draw, all, now, dice);
        }
        return atExhibit != null && takeTurns(admission, atExhibit);
    }

    /** Gives up its place at the exhibit, if it has one. */
    void breakOff() {
        if (admission != null && behaviour != null) {
            admission.endTurn();
        }
    }

    private boolean takeTurns(Admission turns, Supplier<Behaviour> maker) {
        if (behaviour == null && turns.beginTurn()) {
            members = List.copyOf(turns.viewers());
            members.forEach(member -> member.walkTo(member.place(), speed()));
            behaviour = maker.get();
            stays = false;
            endOfTurn = time + SECONDS_TO_BEGIN;
        }
        if (behaviour != null && !goesOn(behaviour, turns.viewers())) {
            behaviour = null;
            // The next turn begins at once, so that nobody else gets in between.
            return turns.endTurn() && stays && takeTurns(turns, maker);
        }
        if (turns.viewers().size() < all.size()) {
            for (Orders member : all) {
                if (!turns.viewers().contains(member)) {
                    member.await(speed());
                }
            }
        }
        return behaviour != null || turns.isWillingToWait(time);
    }

    private boolean goesOn(Behaviour current, List<Orders> viewers) {
        // A stay ends at the decision that is nearest to its time.
        Primitive answer = time + Decisions.SECONDS / 2 > endOfTurn ? null : current.decide(this, draw);
        if (answer == null) {
            return false;
        }
        shown = answer;
        double limit = OUT_OF_VIEW + Approach.depthOfAudience(draw);
        for (Orders viewer : viewers) {
            Point at = viewer.position();
            // The place is near the exhibit, which spares most viewers the search for its nearest point.
            viewer.isNear = at.distance(viewer.place()) < 1 || at.distance(draw.nearest(at)) < limit;
            if (!stays && viewer.isNear && answer != Primitive.APPROACH) {
                stays = true;
                endOfTurn = draw.endOfStay(time, stay);
            }
        }
        return true;
    }

    @Override
    public String target(Party same) {
        return draw.target();
    }

    @Override
    public Primitive primitive(Mover person) {
        return admission != null && admission.isViewer(person) ? shown : Primitive.APPROACH;
    }

    @Override
    public List<MemberView> members() {
        return members;
    }

    @Override
    public double speed() {
        return party.speed();
    }

    @Override
    public double time() {
        return time;
    }

    @Override
    public RandomStream random() {
        return dice;
    }

    @Override
    public List<Point> wayRound() {
        return draw.wayRound(party.region());
    }
}
