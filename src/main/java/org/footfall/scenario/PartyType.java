package org.footfall.scenario;

import static org.footfall.scenario.Vehicle.BIG_BABY_CART;
import static org.footfall.scenario.Vehicle.ELECTRIC_WHEELCHAIR;
import static org.footfall.scenario.Vehicle.MANUAL_WHEELCHAIR;
import static org.footfall.scenario.Vehicle.PUSHED_WHEELCHAIR;
import static org.footfall.scenario.Vehicle.SHOPPING_CART;
import static org.footfall.scenario.Vehicle.SMALL_BABY_CART;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who arrives together.
 *
 * @param about what it is, for the manual
 * @param walkers equally likely numbers of people who walk freely. A pusher is not one of them
 * @param vehicles equally likely vehicles; none for those on foot
 * @param size of its people's bodies, in place of their profile's
 * @param ownPace in place of the pace that follows from its vehicle and its number
 */
public record PartyType(
        String id,
        String about,
        List<Integer> walkers,
        List<Vehicle> vehicles,
        @Nullable Double size,
        @Nullable Double ownPace) {
    public static final List<Vehicle> WHEELCHAIRS = List.of(MANUAL_WHEELCHAIR, ELECTRIC_WHEELCHAIR);
    public static final List<Vehicle> CARTS =
            List.of(SHOPPING_CART, SHOPPING_CART, SMALL_BABY_CART, SMALL_BABY_CART, BIG_BABY_CART);

    public static final List<PartyType> BUILT_IN = List.of(
            onFoot("single", "One person on foot.", 1),
            onFoot("pair", "Two people on foot.", 2),
            onFoot(
                    "group",
                    "A group on foot. Of eight such groups, five have three people, two have four, and one has five.",
                    3,
                    3,
                    3,
                    3,
                    3,
                    4,
                    4,
                    5),
            onFoot("group_of_3", "Three people on foot.", 3),
            onFoot("group_of_4", "Four people on foot.", 4),
            onFoot("group_of_5", "Five people on foot.", 5),
            onWheels(
                    "cart",
                    "A cart with its pusher. Of five carts, two are shopping carts, two are small baby carts, and one "
                            + "is a big baby cart.",
                    0,
                    CARTS),
            onWheels("shopping_cart", "A shopping cart with its pusher.", 0, List.of(SHOPPING_CART)),
            onWheels("small_baby_cart", "A small baby cart with its pusher.", 0, List.of(SMALL_BABY_CART)),
            onWheels("big_baby_cart", "A big baby cart with its pusher.", 0, List.of(BIG_BABY_CART)),
            onWheels("cart_with_companion", "The same as `cart`, with somebody who walks beside the pusher.", 1, CARTS),
            onWheels("wheelchair", "A manual or an electric wheelchair, with equal chances.", 0, WHEELCHAIRS),
            onWheels("manual_wheelchair", "A wheelchair that its user drives by hand.", 0, List.of(MANUAL_WHEELCHAIR)),
            onWheels("electric_wheelchair", "An electric wheelchair.", 0, List.of(ELECTRIC_WHEELCHAIR)),
            onWheels("pushed_wheelchair", "A wheelchair with its pusher.", 0, List.of(PUSHED_WHEELCHAIR)));

    /** A pair walks at this share of the speed of somebody alone, and each further member takes off a little more. */
    private static final double PACE_OF_A_PAIR = 0.82;

    private static final double SLOWING_PER_MEMBER = 0.04;
    private static final double LEAST_PACE_OF_A_GROUP = 0.6;

    private static PartyType onFoot(String id, String about, Integer... walkers) {
        return new PartyType(id, about, List.of(walkers), List.of(), null, null);
    }

    private static PartyType onWheels(String id, String about, int walkers, List<Vehicle> vehicles) {
        return new PartyType(id, about, List.of(walkers), vehicles, null, null);
    }

    /** A profile as it holds for this type. */
    public Profile sized(Profile profile) {
        return size == null ? profile : profile.withSize(size);
    }

    /** The factor on the speed of one such party. A vehicle with its pusher is one member. */
    public double pace(@Nullable Vehicle vehicle, int members) {
        if (ownPace != null) {
            return ownPace;
        }
        double together = Math.max(LEAST_PACE_OF_A_GROUP, PACE_OF_A_PAIR - SLOWING_PER_MEMBER * (members - 2));
        return Math.min(vehicle == null ? 1 : vehicle.pace(), members > 1 ? together : 1);
    }
}
