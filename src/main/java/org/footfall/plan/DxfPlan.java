package org.footfall.plan;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.footfall.io.InputException;
import org.footfall.io.Text;

/** Gives each layer of a DXF file its role, and names what has none. */
final class DxfPlan {
    private final DxfFile file;
    private final DxfShapes shapes;
    private final Map<String, Role> roles = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private DxfPlan(DxfFile file, Choices choices) {
        this.file = file;
        shapes = new DxfShapes(file, choices.unit(file.unit));
        for (Role role : Role.values()) {
            choices.picked(role).forEach(layer -> pick(layer, role));
        }
        List<String> visible = shapes.byLayer.keySet().stream()
                .filter(layer -> !file.isHidden(layer))
                .toList();
        for (Role role : Role.values()) {
            visible.stream()
                    .filter(layer -> choices.picked(role).isEmpty()
                            && layer.toLowerCase(Locale.ROOT).contains(role.keyword()))
                    .forEach(layer -> roles.putIfAbsent(layer, role));
        }
        if (roles.isEmpty() && visible.size() == 1) {
            roles.put(visible.get(0), Role.WALLS);
        }
    }

    static Drawing read(Path path, Choices choices, Notices notices) throws IOException {
        return new DxfPlan(DxfFile.read(path), choices).drawing(notices);
    }

    private void pick(String layer, Role role) {
        if (!shapes.byLayer.containsKey(layer)) {
            throw new InputException(
                    file.path,
                    "--" + Text.label(role) + ": "
                            + (file.layers.containsKey(layer)
                                    ? "layer '" + layer + "' holds no shapes that can be read"
                                    : Text.unknown("layer", layer, shapes.byLayer.keySet())));
        }
        Role other = roles.put(layer, role);
        if (other != null && other != role) {
            throw new InputException(
                    file.path,
                    "layer '" + layer + "' is picked for both --" + Text.label(other) + " and --" + Text.label(role));
        }
    }

    private Drawing drawing(Notices notices) {
        Drawing drawing = new Drawing(file.path, file.unit);
        List<String> skipped = shapes.skipped.entrySet().stream()
                .map(each -> each.getValue() + " " + each.getKey())
                .toList();
        if (shapes.byLayer.isEmpty()) {
            throw drawing.error("it holds no shapes that can be read"
                    + (skipped.isEmpty() ? "" : ", only " + Notices.some(skipped)));
        }
        if (!roles.containsValue(Role.FLOOR) && !roles.containsValue(Role.WALLS)) {
            throw drawing.error("no layer is named as the floor or the walls; pick one with --floor or --walls from "
                    + String.join(", ", described(any -> true)));
        }
        roles.forEach((layer, role) ->
                shapes.byLayer.getOrDefault(layer, List.of()).forEach(path -> drawing.add(role, Shapes.through(path))));
        notices.list(
                "Skipped layers that are hidden or frozen",
                described(layer -> !roles.containsKey(layer) && file.isHidden(layer)));
        notices.list(
                "Skipped layers that have no role",
                described(layer -> !roles.containsKey(layer) && !file.isHidden(layer)));
        notices.list("Skipped entities", skipped);
        return drawing;
    }

    private List<String> described(Predicate<String> which) {
        return shapes.byLayer.entrySet().stream()
                .filter(layer -> which.test(layer.getKey()))
                .map(layer -> "'" + layer.getKey() + "' (" + layer.getValue().size()
                        + (layer.getValue().size() == 1 ? " shape)" : " shapes)"))
                .toList();
    }
}
