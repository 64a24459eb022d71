package org.footfall.scenario;

import static org.footfall.io.Values.number;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.ValueType;

/** A scenario's types of party, and their weights in an arrival. */
final class Mix {
    private static final ValueType<Double> WEIGHT = number(0, 1e6);
    private static final Section KEYS = Section.of(
            "Mix",
            "Each key is a type of party, and its value is a weight. An arrival draws the types in proportion "
                    + "to their weights, of which at least one must be above 0. The ids of the scenario's "
                    + "`party_types` are keys too.");

    static {
        PartyType.BUILT_IN.forEach(type -> KEYS.optional(type.id(), WEIGHT, type.about()));
    }

    /** The weights by id. Which ids exist depends on the scenario, so the schema allows any. */
    static final ValueType<Map<String, Double>> TYPE = new ValueType<>() {
        @Override
        public Map<String, Double> read(Setting setting) {
            Map<String, Double> weights = new LinkedHashMap<>();
            setting.keys().stream()
                    .filter(id -> setting.get(id).isGiven())
                    .forEach(id -> weights.put(id, WEIGHT.read(setting.get(id))));
            return weights;
        }

        @Override
        public String words() {
            return KEYS.words();
        }

        @Override
        public Map<String, Object> schema() {
            Map<String, Object> schema = new LinkedHashMap<>(KEYS.schema());
            schema.put("additionalProperties", WEIGHT.schema());
            return schema;
        }

        @Override
        public List<Section> sections() {
            return KEYS.sections();
        }
    };

    private final Map<String, PartyType> types = new LinkedHashMap<>();

    Mix(Setting ownTypes) {
        PartyType.BUILT_IN.forEach(type -> types.put(type.id(), type));
        for (Setting entry : ownTypes.list()) {
            PartyType type = PartyTypeKeys.read(entry);
            if (types.putIfAbsent(type.id(), type) != null) {
                throw entry.get(PartyTypeKeys.ID).error("another type of party is already called '" + type.id() + "'");
            }
        }
    }

    /** In the order of the types, so that the order in the file has no effect on a run. */
    Map<PartyType, Double> read(Setting arrival, Key<Map<String, Double>> key) {
        arrival.get(key).allowKeys(List.copyOf(types.keySet()));
        Map<String, Double> weights = arrival.read(key);
        Map<PartyType, Double> mix = new LinkedHashMap<>();
        types.forEach((id, type) -> {
            double weight = weights.getOrDefault(id, 0.0);
            if (weight > 0) {
                mix.put(type, weight);
            }
        });
        if (mix.isEmpty()) {
            throw arrival.get(key).error("at least one type of party needs a weight above 0");
        }
        return mix;
    }
}
