package org.footfall.scenario;

import java.util.List;

/** Who arrives together. The general types draw their size or their vehicle. */
public enum PartyType {
    SINGLE,
    PAIR,
    GROUP,
    GROUP_OF_3,
    GROUP_OF_4,
    GROUP_OF_5,
    CART,
    SHOPPING_CART,
    SMALL_BABY_CART,
    BIG_BABY_CART,
    CART_WITH_COMPANION,
    WHEELCHAIR,
    MANUAL_WHEELCHAIR,
    ELECTRIC_WHEELCHAIR,
    PUSHED_WHEELCHAIR;

    /** Equally likely numbers of people who walk freely. A pusher is not one of them. */
    public List<Integer> walkers() {
        return switch (this) {
            case SINGLE, CART_WITH_COMPANION -> List.of(1);
            case PAIR -> List.of(2);
            case GROUP -> List.of(3, 3, 3, 3, 3, 4, 4, 5);
            case GROUP_OF_3 -> List.of(3);
            case GROUP_OF_4 -> List.of(4);
            case GROUP_OF_5 -> List.of(5);
            default -> List.of(0);
        };
    }

    /** Equally likely vehicles; none for those on foot. */
    public List<Vehicle> vehicles() {
        return switch (this) {
            case SINGLE, PAIR, GROUP, GROUP_OF_3, GROUP_OF_4, GROUP_OF_5 -> List.of();
            case CART, CART_WITH_COMPANION ->
                List.of(
                        Vehicle.SHOPPING_CART,
                        Vehicle.SHOPPING_CART,
                        Vehicle.SMALL_BABY_CART,
                        Vehicle.SMALL_BABY_CART,
                        Vehicle.BIG_BABY_CART);
            case WHEELCHAIR -> List.of(Vehicle.MANUAL_WHEELCHAIR, Vehicle.ELECTRIC_WHEELCHAIR);
            default -> List.of(Vehicle.valueOf(name()));
        };
    }
}
