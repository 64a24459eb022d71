package org.footfall.perception.interest;

import static org.footfall.perception.interest.Trellis.APPROACH;
import static org.footfall.perception.interest.Trellis.BEGINNING;
import static org.footfall.perception.interest.Trellis.FILTERED;
import static org.footfall.perception.interest.Trellis.FOLLOW;
import static org.footfall.perception.interest.Trellis.LIKELIHOOD;
import static org.footfall.perception.interest.Trellis.PRIMITIVES;
import static org.footfall.perception.interest.Trellis.PROXIMITY;
import static org.footfall.perception.interest.Trellis.WIDTH;

import java.util.ArrayList;
import java.util.List;
import org.footfall.track.Interest;
import org.footfall.track.Outlook;
import org.footfall.track.Primitive;

/** The backward algorithm, which walks from a person's latest step to their earlier ones. One instance serves everybody. */
final class FixedLagSmoother {
    private final Targets targets;
    private final boolean detailed;

    /** For each state of the step at hand, the likelihood of all later ticks; and the same for the step after it. */
    private double[] messages = new double[0];

    private double[] later = new double[0];

    /** The likelihood of the step at hand and all later ticks, for an interest that begins at it. */
    private double afresh;

    FixedLagSmoother(Targets targets, boolean detailed) {
        this.targets = targets;
        this.detailed = detailed;
    }

    /** Takes the latest step of a trellis, or the one before the step at hand. */
    void moveTo(Trellis trellis, int step) {
        int first = trellis.start(step);
        int end = trellis.start(step + 1);
        double[] spare = later;
        later = messages;
        messages = spare.length < PRIMITIVES * (end - first) ? new double[PRIMITIVES * (end - first)] : spare;
        // The latest step's nodes have no successors, so that all its messages are this.
        double ending = step + 1 == trellis.steps() ? 1 : afresh;
        double sum = 0;
        for (int node = first; node < end; node++) {
            int at = PRIMITIVES * (node - first);
            int place = trellis.successors[node];
            sum += place != Trellis.ABSENT && !trellis.isReached(node) && !trellis.isReached(end + place)
                    ? passBackApproach(trellis, node, at, end, ending)
                    : passBack(trellis, node, at, end, ending);
        }
        afresh = sum;
    }

    /** Sets the messages of a node, and gives its part of {@link #afresh}. */
    private double passBack(Trellis trellis, int node, int at, int nextStep, double ending) {
        double[] values = trellis.values;
        double ifApproach = ending;
        double ifNear = ending;
        double ifFollow = ending;
        int place = trellis.successors[node];
        if (place != Trellis.ABSENT) {
            Transition chances = trellis.transition(nextStep + place);
            int next = WIDTH * (nextStep + place) + LIKELIHOOD;
            double approach = values[next + APPROACH] * later[PRIMITIVES * place + APPROACH];
            double near = values[next + PROXIMITY] * later[PRIMITIVES * place + PROXIMITY];
            double follow = values[next + FOLLOW] * later[PRIMITIVES * place + FOLLOW];
            double leaving = approach * Transition.CHANGES - ending;
            ifApproach += chances.approachLasts()
                    * (approach * chances.approaching()
                            + near * chances.arriving()
                            + follow * chances.joining()
                            - ending);
            ifNear += chances.visitLasts() * (near * chances.staying() + follow * chances.alternating() + leaving);
            ifFollow += chances.visitLasts() * (near * chances.alternating() + follow * chances.staying() + leaving);
        }
        messages[at + APPROACH] = ifApproach;
        messages[at + PROXIMITY] = ifNear;
        messages[at + FOLLOW] = ifFollow;
        int own = WIDTH * node + LIKELIHOOD;
        double visit = values[own + PROXIMITY] * ifNear + values[own + FOLLOW] * ifFollow;
        return values[WIDTH * node + BEGINNING]
                * (values[own + APPROACH] * ifApproach
                        + trellis.transition(node).alreadyThere() * visit);
    }

    /** The same for most nodes, whose target is out of reach in both steps, so that only its approach is possible. */
    private double passBackApproach(Trellis trellis, int node, int at, int nextStep, double ending) {
        double[] values = trellis.values;
        int place = trellis.successors[node];
        double approach =
                values[WIDTH * (nextStep + place) + LIKELIHOOD + APPROACH] * later[PRIMITIVES * place + APPROACH];
        double ifApproach = ending + trellis.transition(nextStep + place).approachLasts() * (approach - ending);
        messages[at + APPROACH] = ifApproach;
        return values[WIDTH * node + BEGINNING] * values[WIDTH * node + LIKELIHOOD + APPROACH] * ifApproach;
    }

    /** Of the step at hand, given all steps of the trellis. */
    Outlook outlook(Trellis trellis, int step, long tick, int id) {
        int first = trellis.start(step);
        int nodes = trellis.start(step + 1) - first;
        double total = 0;
        double none = 0;
        double leading = 0;
        int leader = 0;
        for (int place = 0; place < nodes; place++) {
            double fused = fused(trellis, first, place);
            total += fused;
            if (!trellis.isNoticed(first + place)) {
                none += fused;
            } else if (fused > leading) {
                leader = place;
                leading = fused;
            }
        }
        Interest interest = none >= leading
                ? new Interest(tick, id, Interest.NONE, none / total, null)
                : new Interest(
                        tick,
                        id,
                        targets.name(trellis.targets[first + leader]),
                        leading / total,
                        likeliest(trellis, first, leader));
        return detailed
                ? new Outlook(interest, shares(trellis, step, none, total), trellis.forecasts.get(step))
                : new Outlook(interest, List.of(), List.of());
    }

    private double smoothed(Trellis trellis, int first, int place, int primitive) {
        return trellis.values[WIDTH * (first + place) + FILTERED + primitive]
                * messages[PRIMITIVES * place + primitive];
    }

    private double fused(Trellis trellis, int first, int place) {
        return smoothed(trellis, first, place, APPROACH)
                + smoothed(trellis, first, place, PROXIMITY)
                + smoothed(trellis, first, place, FOLLOW);
    }

    private Primitive likeliest(Trellis trellis, int first, int place) {
        double approach = smoothed(trellis, first, place, APPROACH);
        double near = smoothed(trellis, first, place, PROXIMITY);
        if (smoothed(trellis, first, place, FOLLOW) > Math.max(approach, near)) {
            return Primitive.FOLLOW;
        }
        return near > approach ? Primitive.PROXIMITY : Primitive.APPROACH;
    }

    private List<Outlook.Share> shares(Trellis trellis, int step, double none, double total) {
        List<Outlook.Share> shares = new ArrayList<>();
        int first = trellis.start(step);
        for (int place = 0; first + place < trellis.start(step + 1); place++) {
            if (trellis.isNoticed(first + place)) {
                shares.add(new Outlook.Share(
                        targets.name(trellis.targets[first + place]),
                        smoothed(trellis, first, place, APPROACH) / total,
                        smoothed(trellis, first, place, PROXIMITY) / total,
                        smoothed(trellis, first, place, FOLLOW) / total,
                        fused(trellis, first, place) / total));
            }
        }
        shares.add(new Outlook.Share(Interest.NONE, 0, 0, 0, none / total));
        return shares;
    }
}
