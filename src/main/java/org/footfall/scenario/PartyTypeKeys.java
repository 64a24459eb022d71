package org.footfall.scenario;

import static org.footfall.io.Values.choice;
import static org.footfall.io.Values.number;
import static org.footfall.io.Values.whole;

import java.util.List;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Values;

/** The keys of a scenario's own type of party, and how they are read. */
final class PartyTypeKeys {
    private enum Wheels {
        CART,
        WHEELCHAIR
    }

    private static final Section VEHICLE_KEYS = Section.of("Vehicle", "The body on wheels of a type of party.");
    private static final Key<Wheels> KIND = VEHICLE_KEYS.needed(
            "kind",
            choice(Wheels.class),
            "What the truth calls it. A wheelchair holds a visitor, and a cart does not.");
    private static final Key<Double> LENGTH =
            VEHICLE_KEYS.needed("length", number(0.4, 1.8, "m"), "Its length, which is at least its width.");
    private static final Key<Double> WIDTH = VEHICLE_KEYS.needed(
            "width",
            number(0.4, 1, "m"),
            "Its width. Its routes keep half of that and 0.05 m from walls, or 0.35 of its length if that is more.");
    private static final Key<Double> TURNING_RADIUS = VEHICLE_KEYS.optional(
            "turning_radius",
            number(0.2, 2, "m"),
            0.5,
            "The radius of the tightest circle that its centre can follow.");
    private static final Key<Boolean> PUSHED = VEHICLE_KEYS.optional(
            "pushed",
            Values.FLAG,
            "Whether somebody pushes it. A cart is always pushed, and a wheelchair is not unless this key says so.");

    static final Section KEYS = Section.of("Party type", "A [type of party of your own](behaviours.md#party-types).");
    static final Key<String> ID = KEYS.needed("id", Values.TEXT, "The name by which a `mix` refers to it.");
    private static final Key<Integer> PEOPLE = KEYS.optional(
            "people",
            whole(1, 20),
            "How many people it has, with any pusher and any wheelchair's user. Without this key it has as few as "
                    + "it can.");
    private static final Key<Double> SIZE = KEYS.optional(
            "size",
            Profile.SIZE.type(),
            "The size of their bodies, as a multiple of an adult's. Without this key, the profile's holds.");
    private static final Key<Double> PACE = KEYS.optional(
            "pace",
            number(0.1, 2),
            "A factor on the profile's speed. Without this key, it is that of a [built-in party](crowd.md#parties) "
                    + "of the same number and kind.");
    private static final Key<Setting> VEHICLE = KEYS.optional("vehicle", VEHICLE_KEYS, "Its cart or wheelchair.");

    private PartyTypeKeys() {}

    static PartyType read(Setting entry) {
        KEYS.read(entry);
        String id = entry.read(ID);
        List<Vehicle> vehicles = entry.has(VEHICLE) ? List.of(vehicle(entry.read(VEHICLE), id)) : List.of();
        int onWheels = vehicles.stream().mapToInt(Vehicle::people).sum();
        int people = entry.read(PEOPLE, Math.max(1, onWheels));
        if (people < onWheels) {
            throw entry.get(PEOPLE).error("a pushed wheelchair and its pusher are 2 people");
        }
        return new PartyType(id, "", List.of(people - onWheels), vehicles, entry.find(SIZE), entry.find(PACE));
    }

    private static Vehicle vehicle(Setting entry, String id) {
        boolean isCart = entry.read(KIND) == Wheels.CART;
        double length = entry.read(LENGTH);
        double width = entry.read(WIDTH);
        if (length < width) {
            throw entry.get(LENGTH).error("the length must be at least the width, " + Text.number(width) + " m");
        }
        boolean pushed = entry.read(PUSHED, isCart);
        if (isCart && !pushed) {
            throw entry.get(PUSHED).error("a cart is always pushed; what drives itself is of the kind 'wheelchair'");
        }
        Vehicle like =
                isCart ? Vehicle.SHOPPING_CART : pushed ? Vehicle.PUSHED_WHEELCHAIR : Vehicle.ELECTRIC_WHEELCHAIR;
        return new Vehicle(
                "the vehicle of '" + id + "'",
                like.kind(),
                length,
                width,
                entry.read(TURNING_RADIUS),
                pushed,
                like.pace());
    }
}
