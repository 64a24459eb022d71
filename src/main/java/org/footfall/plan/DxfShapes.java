package org.footfall.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.math3.util.FastMath;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;

/** The shapes of a DXF file's model space by layer, in metres, with its blocks put in their places. */
final class DxfShapes {
    private static final int MOST_DEPTH = 16;
    private static final int MOST_CORNERS = 1_000_000;
    private static final double CHORD_ERROR = 0.01;

    /** Entities whose points are in world coordinates, whichever way their plane faces. */
    private static final Set<String> IN_WORLD = Set.of("POINT", "LINE", "ELLIPSE", "SPLINE");

    final SortedMap<String, List<Coordinate[]>> byLayer = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** How many of each sort of thing gave no shape. */
    final SortedMap<String, Integer> skipped = new TreeMap<>();

    private final DxfFile file;
    private long corners;

    /** What a block's entities take from the insert. One on a frozen layer hides them all, and not only those of layer 0. */
    private record Placement(AffineTransformation toWorld, String layer, boolean frozen, int depth) {}

    DxfShapes(DxfFile file, Unit unit) {
        this.file = file;
        Placement world =
                new Placement(AffineTransformation.scaleInstance(unit.metres(), unit.metres()), "0", false, 0);
        file.entities.forEach(entity -> draw(entity, world));
    }

    private void draw(DxfRecord entity, Placement placement) {
        // Each look at an entity reads through its numbers.
        count(1 + entity.size() / 64);
        String layer = placement.frozen() || entity.layer.equals("0") ? placement.layer() : entity.layer;
        boolean inWorld = IN_WORLD.contains(entity.type) || (entity.type.equals("POLYLINE") && entity.hasFlag(8));
        double facing = inWorld ? 1 : entity.number(230, 1);
        if (entity.number(67, 0) != 0) {
            skip(entity.type + " in paper space");
        } else if (entity.number(60, 0) != 0) {
            skip("invisible " + entity.type);
        } else if (Math.abs(facing) < 0.9999) {
            skip("tilted " + entity.type);
        } else {
            // CAD programs mirror an entity by turning its plane over, which reverses its x axis.
            AffineTransformation toWorld =
                    AffineTransformation.scaleInstance(Math.signum(facing), 1).compose(placement.toWorld());
            if (entity.type.equals("INSERT")) {
                insert(entity, new Placement(toWorld, layer, file.isFrozen(layer), placement.depth() + 1));
            } else {
                stroke(entity, layer, toWorld);
            }
        }
    }

    private void stroke(DxfRecord entity, String layer, AffineTransformation toWorld) {
        double tolerance = CHORD_ERROR / Math.sqrt(Math.abs(toWorld.getDeterminant()));
        Coordinate[] path = DxfCurves.corners(entity, tolerance, this::count).stream()
                .map(corner -> toWorld.transform(corner, new Coordinate()))
                .toArray(Coordinate[]::new);
        if (path.length == 0) {
            skip(entity.type + " on layer " + Text.quoted(layer));
        } else {
            byLayer.computeIfAbsent(layer, any -> new ArrayList<>()).add(path);
        }
    }

    private void insert(DxfRecord insert, Placement outer) {
        DxfRecord block = file.blocks.get(insert.name);
        if (block == null || block.parts.isEmpty()) {
            skip("INSERT of a block that is empty or in another file");
            return;
        }
        if (outer.depth() > MOST_DEPTH) {
            throw new InputException(
                    file.path + ":" + insert.line,
                    "block " + Text.quoted(insert.name) + " holds itself, or is nested deeper than the limit of "
                            + MOST_DEPTH + " levels");
        }
        for (int column = 0; column < Math.max(1, insert.number(70, 1)); column++) {
            for (int row = 0; row < Math.max(1, insert.number(71, 1)); row++) {
                AffineTransformation toWorld = AffineTransformation.translationInstance(
                                -block.point(0).x, -block.point(0).y)
                        .scale(insert.number(41, 1), insert.number(42, 1))
                        .translate(column * insert.number(44, 0), row * insert.number(45, 0))
                        .rotate(
                                FastMath.sin(Math.toRadians(insert.number(50, 0))),
                                FastMath.cos(Math.toRadians(insert.number(50, 0))))
                        .translate(insert.point(0).x, insert.point(0).y)
                        .compose(outer.toWorld());
                Placement inner = new Placement(toWorld, outer.layer(), outer.frozen(), outer.depth());
                block.parts.forEach(part -> draw(part, inner));
            }
        }
    }

    private void count(int more) {
        corners += more;
        if (corners > MOST_CORNERS) {
            throw file.tooMany(MOST_CORNERS + " corners, blocks expanded");
        }
    }

    private void skip(String what) {
        skipped.merge(what, 1, Integer::sum);
    }
}
