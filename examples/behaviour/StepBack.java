import org.footfall.math.Point;
import org.footfall.simulation.behaviour.Behaviour;
import org.footfall.simulation.behaviour.ExhibitView;
import org.footfall.simulation.behaviour.MemberView;
import org.footfall.simulation.behaviour.Parameters;
import org.footfall.simulation.behaviour.PartyView;
import org.footfall.track.Primitive;

/** Looks at a picture from close by, and then steps back to see the whole of it. */
public final class StepBack implements Behaviour {
    private static final double THERE = 0.5;

    private double metres;
    private double meanSeconds;
    private double timeToStepBack = Double.POSITIVE_INFINITY;

    @Override
    public void configure(Parameters parameters) {
        metres = parameters.number("metres", 1.5, 0, 3);
        meanSeconds = parameters.number("after", 8, 0, 600);
    }

    @Override
    public Primitive decide(PartyView party, ExhibitView target) {
        double back = party.time() < timeToStepBack ? 0 : metres;
        for (MemberView member : party.members()) {
            Point picture = target.nearest(member.place());
            Point goal = picture.toward(member.place(), 1 + back / picture.distance(member.place()));
            if (member.position().distance(goal) > THERE + member.overhang()) {
                member.walkTo(goal, 0.6 * party.speed());
            } else {
                member.stand(picture);
                if (Double.isInfinite(timeToStepBack)) {
                    timeToStepBack = party.time() + party.random().logNormal(meanSeconds, 0.3);
                }
            }
        }
        return Double.isInfinite(timeToStepBack) ? Primitive.APPROACH : Primitive.PROXIMITY;
    }
}
