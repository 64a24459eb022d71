package org.footfall.scenario;

import static org.footfall.io.Values.number;

import java.util.EnumMap;
import java.util.Map;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.ValueType;

/** The weights of the types of party in an arrival. */
final class Mix {
    private static final Section KEYS = Section.of(
            "Mix",
            "Each key is a type of party, and its value is a weight. An arrival draws the types in proportion "
                    + "to their weights, of which at least one must be above 0.");
    private static final Map<PartyType, Key<Double>> WEIGHTS = new EnumMap<>(PartyType.class);

    static {
        for (PartyType type : PartyType.values()) {
            WEIGHTS.put(type, KEYS.optional(Text.label(type), number(0, 1e6), meaning(type)));
        }
    }

    static final ValueType<Map<PartyType, Double>> TYPE = KEYS.as(KEYS.words(), Mix::read);

    private Mix() {}

    private static String meaning(PartyType type) {
        return switch (type) {
            case SINGLE -> "One person on foot.";
            case PAIR -> "Two people on foot.";
            case GROUP ->
                "A group on foot. Of eight such groups, five have three people, two have four, and one has five.";
            case GROUP_OF_3 -> "Three people on foot.";
            case GROUP_OF_4 -> "Four people on foot.";
            case GROUP_OF_5 -> "Five people on foot.";
            case CART ->
                "A cart with its pusher. Of five carts, two are shopping carts, two are small baby carts, and one "
                        + "is a big baby cart.";
            case SHOPPING_CART -> "A shopping cart with its pusher.";
            case SMALL_BABY_CART -> "A small baby cart with its pusher.";
            case BIG_BABY_CART -> "A big baby cart with its pusher.";
            case CART_WITH_COMPANION -> "The same as `cart`, with somebody who walks beside the pusher.";
            case WHEELCHAIR -> "A manual or an electric wheelchair, with equal chances.";
            case MANUAL_WHEELCHAIR -> "A wheelchair that its user drives by hand.";
            case ELECTRIC_WHEELCHAIR -> "An electric wheelchair.";
            case PUSHED_WHEELCHAIR -> "A wheelchair with its pusher.";
        };
    }

    private static Map<PartyType, Double> read(Setting setting) {
        KEYS.read(setting);
        Map<PartyType, Double> mix = new EnumMap<>(PartyType.class);
        WEIGHTS.forEach((type, key) -> {
            Double weight = setting.find(key);
            if (weight != null && weight > 0) {
                mix.put(type, weight);
            }
        });
        if (mix.isEmpty()) {
            throw setting.error("at least one type of party needs a weight above 0");
        }
        return mix;
    }
}
