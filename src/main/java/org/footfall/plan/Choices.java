package org.footfall.plan;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the user says of a plan.
 *
 * @param units null to believe the file
 * @param layers names of a DXF file's layers, in any case; a role that has none keeps the layers that JuPedSim's names give it
 */
public record Choices(@Nullable Unit units, Map<Role, List<String>> layers) {
    public static final Choices NONE = new Choices(null, Map.of());

    List<String> picked(Role role) {
        return layers.getOrDefault(role, List.of());
    }

    boolean picksLayers() {
        return layers.values().stream().anyMatch(names -> !names.isEmpty());
    }

    /** The user's unit, or else the file's, or else metres. */
    Unit unit(@Nullable Unit stated) {
        return units != null ? units : Objects.requireNonNullElse(stated, Unit.M);
    }
}
