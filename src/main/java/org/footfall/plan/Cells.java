package org.footfall.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.footfall.io.InputException;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;

/** A set of unit squares, and the areas that they make. Squares that touch only at a corner are not joined. */
final class Cells {
    static final int MOST_CORNERS = 200_000;
    private static final int[] DX = {1, 0, -1, 0};
    private static final int[] DY = {0, 1, 0, -1};

    /** The square on the left of a step from a grid point, for each heading. */
    private static final int[] LEFT_X = {0, -1, -1, 0};

    private static final int[] LEFT_Y = {0, 0, -1, -1};

    private final int width;
    private final int height;
    private final BitSet members = new BitSet();
    private final BitSet traced = new BitSet();

    Cells(int width, int height) {
        this.width = width;
        this.height = height;
    }

    void set(int x, int y) {
        members.set(y * width + x);
    }

    private boolean has(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && members.get(y * width + x);
    }

    /** The outermost areas, with their holes. An island within a hole is part of the hole. */
    List<Polygon> areas(Supplier<InputException> tooDetailed) {
        List<Geometry> shells = new ArrayList<>();
        List<Geometry> holes = new ArrayList<>();
        int corners = 0;
        for (int cell = members.nextSetBit(0); cell >= 0; cell = members.nextSetBit(cell + 1)) {
            if (!traced.get(cell) && !has(cell % width, cell / width - 1)) {
                Coordinate[] ring = ring(cell % width, cell / width, MOST_CORNERS - corners);
                corners += ring.length;
                if (corners > MOST_CORNERS) {
                    throw tooDetailed.get();
                }
                (Orientation.isCCWArea(ring) ? shells : holes).add(Shapes.FACTORY.createPolygon(ring));
            }
        }
        // A ring touches itself where two squares meet at a corner.
        shells.replaceAll(GeometryFixer::fix);
        holes.replaceAll(GeometryFixer::fix);
        Geometry inside = Shapes.FACTORY.buildGeometry(Shapes.union(shells));
        return Shapes.polygons(
                holes.isEmpty() ? inside : inside.difference(Shapes.FACTORY.buildGeometry(Shapes.union(holes))));
    }

    /** Follows an edge from the foot of a square, with the set on the left, until it closes or has too many corners. */
    private Coordinate[] ring(int startX, int startY, int mostCorners) {
        List<Coordinate> corners = new ArrayList<>();
        int x = startX;
        int y = startY;
        int heading = 0;
        do {
            if (heading == 0) {
                traced.set(y * width + x);
            }
            x += DX[heading];
            y += DY[heading];
            int right = (heading + 3) % 4;
            int next = !has(x + LEFT_X[heading], y + LEFT_Y[heading])
                    ? (heading + 1) % 4
                    : has(x + LEFT_X[right], y + LEFT_Y[right]) ? right : heading;
            if (next != heading) {
                corners.add(new Coordinate(x, y));
            }
            heading = next;
        } while ((x != startX || y != startY || heading != 0) && corners.size() <= mostCorners);
        corners.add(corners.get(0));
        return corners.toArray(Coordinate[]::new);
    }
}
