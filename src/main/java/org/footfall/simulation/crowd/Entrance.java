package org.footfall.simulation.crowd;

import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Arrival;
import org.footfall.simulation.walking.Member;
import org.footfall.simulation.walking.Mover;
import org.footfall.site.Door;
import org.footfall.site.route.FreeSpace;
import org.footfall.site.route.Gate;
import org.footfall.site.route.Region;

/** Where a party comes on to the floor. */
interface Entrance {
    /** The region of a free space that this entrance leads to. */
    Optional<Region> region(FreeSpace space);

    /** Puts a party's next member at a likely place, which grows less choosy with the number of failed tries. */
    void propose(Party party, int failures, RandomStream dice);

    /** The gap that a newcomer keeps to others. */
    double courtesy();

    /** A door. Companions come in side by side where it is wide enough, and else one after another. */
    record AtDoor(Door door) implements Entrance {
        private static final double JUST_INSIDE = 0.02;
        private static final double SHOULDER_TO_SHOULDER = 0.72;
        private static final List<Integer> BESIDE = List.of(-1, 1);
        private static final List<Integer> BESIDE_OR_BEHIND = List.of(-1, 0, 1);

        @Override
        public Optional<Region> region(FreeSpace space) {
            return space.regionAt(door);
        }

        @Override
        public void propose(Party party, int failures, RandomStream dice) {
            Member member = party.nextToEnter();
            Gate gate = member.region().gate(door).orElseThrow();
            double share = gate.share(dice.uniform());
            if (!party.present().isEmpty() && failures < 120) {
                Mover friend = dice.pick(party.present()).companionable();
                double beside = dice.pick(failures < 12 ? BESIDE : BESIDE_OR_BEHIND)
                        * SHOULDER_TO_SHOULDER
                        * dice.between(0.9, 1.2)
                        / door.line().length();
                share = Plane.clamp(
                        door.line()
                                        .nearestShare(
                                                friend.position().x(),
                                                friend.position().y())
                                + beside,
                        gate.from(),
                        gate.to());
            }
            // A long vehicle may have to come in at a slant, where a wall faces the door.
            double slant = failures < 20 ? 0 : dice.between(-1, 1);
            double facing = FastMath.atan2(door.inwardY(), door.inwardX()) + slant;
            Point tail = door.inside(share, JUST_INSIDE);
            member.place(tail.plus(member.tail() * FastMath.cos(facing), member.tail() * FastMath.sin(facing)), facing);
            if (failures >= 200 && member.mover().isVehicle() && dice.uniform() < 0.5) {
                // Where it fits at no slant, it starts from where it would be once it had been manoeuvred in.
                Point threshold = gate.threshold(share);
                Point beyond = member.region().nearest(threshold.plus(dice.between(-1, 1), dice.between(-1, 1)));
                member.place(member.region().isStraight(threshold, beyond) ? beyond : threshold, facing + slant);
            }
        }

        @Override
        public double courtesy() {
            return 0.15;
        }
    }

    /** Where a recorded track starts. If that place is taken, each tick's tries go outwards from it. */
    record AtTrack(Arrival.Entry entry) implements Entrance {
        private static final double FURTHEST = 1;

        @Override
        public Optional<Region> region(FreeSpace space) {
            return entry.region(space);
        }

        @Override
        public void propose(Party party, int failures, RandomStream dice) {
            if (!party.present().isEmpty()) {
                new AtSpot(entry.at(), 0).propose(party, failures, dice);
                return;
            }
            Member member = party.nextToEnter();
            Point centre = member.region().nearest(entry.at());
            double distance = FURTHEST * (failures % Arrivals.TRIES_AT_A_SPOT) / Arrivals.TRIES_AT_A_SPOT;
            double direction = dice.between(0, Plane.TURN);
            Point at = centre.plus(distance * FastMath.cos(direction), distance * FastMath.sin(direction));
            boolean open = member.region().contains(at) && member.region().isStraight(centre, at);
            // A long vehicle may fit only when it is turned.
            double turn = failures < 10 * Arrivals.TRIES_AT_A_SPOT ? 0 : dice.between(0, Plane.TURN);
            member.place(open ? at : centre, entry.heading() + turn);
        }

        @Override
        public double courtesy() {
            return 0;
        }
    }

    /** A spot on the floor, with the companions round it. */
    record AtSpot(Point spot, double leeway) implements Entrance {
        @Override
        public Optional<Region> region(FreeSpace space) {
            return space.regionAt(spot);
        }

        @Override
        public void propose(Party party, int failures, RandomStream dice) {
            Member member = party.nextToEnter();
            boolean first = party.present().isEmpty();
            double distance = (first ? leeway * dice.uniform() : 0.6) + Math.min(3, 0.05 * failures);
            double direction = dice.between(0, Plane.TURN);
            Point centre = first ? spot : party.position();
            Point at = centre.plus(distance * FastMath.cos(direction), distance * FastMath.sin(direction));
            boolean open = member.region().contains(at) && member.region().isStraight(centre, at);
            member.place(open ? at : member.region().nearest(centre), dice.between(0, Plane.TURN));
        }

        @Override
        public double courtesy() {
            return 0;
        }
    }
}
