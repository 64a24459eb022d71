package org.footfall.plan;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/** An entity, a table's entry or a header variable of a DXF file: its names, and its numbers under their group codes. */
final class DxfRecord {
    static final int NAME = 2;
    static final int LAYER = 8;
    static final int X = 10;
    static final int Y = 20;
    static final int BULGE = 42;
    static final int FLAGS = 70;

    final String type;
    final int line;
    String name = "";
    String layer = "0";

    /** A polyline's vertices, or a block's entities. */
    final List<DxfRecord> parts = new ArrayList<>();

    private final IntArrayList codes = new IntArrayList(0);
    private final DoubleArrayList values = new DoubleArrayList(0);

    DxfRecord(String type, int line) {
        this.type = type;
        this.line = line;
    }

    /** Whether a group holds a number that bears on a shape seen from above. */
    static boolean matters(int code) {
        return switch (code) {
            case X, 11, 12, 13, Y, 21, 22, 23, 40, 41, BULGE, 44, 45, 50, 51, 60, 62, 67, FLAGS, 71, 230 -> true;
            default -> false;
        };
    }

    void add(int code, double value) {
        codes.add(code);
        values.add(value);
    }

    double number(int code, double fallback) {
        int index = codes.indexOf(code);
        return index < 0 ? fallback : values.get(index);
    }

    double[] numbers(int code) {
        return IntStream.range(0, size())
                .filter(k -> codes.get(k) == code)
                .mapToDouble(values::get)
                .toArray();
    }

    /** How many numbers it has. */
    int size() {
        return codes.size();
    }

    boolean hasFlag(int bits) {
        return ((int) number(FLAGS, 0) & bits) != 0;
    }

    /** The first point, the second, and so on, from 0. */
    Coordinate point(int which) {
        return new Coordinate(number(X + which, 0), number(Y + which, 0));
    }

    /** A polyline's corner, or a spline's control point. The bulge is the tangent of a quarter of the angle that the next side turns through. */
    record Vertex(Coordinate at, double bulge) {}

    List<Vertex> vertices() {
        List<Vertex> vertices = new ArrayList<>();
        if (type.equals("POLYLINE")) {
            // Flag 16 marks the frame that a smoothed line is fitted to, which is not drawn.
            parts.stream()
                    .filter(part -> !part.hasFlag(16))
                    .forEach(part -> vertices.add(new Vertex(part.point(0), part.number(BULGE, 0))));
            return vertices;
        }
        for (int k = 0; k < codes.size(); k++) {
            int last = vertices.size() - 1;
            if (codes.get(k) == X) {
                vertices.add(new Vertex(new Coordinate(values.get(k), 0), 0));
            } else if (codes.get(k) == Y && last >= 0) {
                vertices.get(last).at().y = values.get(k);
            } else if (codes.get(k) == BULGE && last >= 0) {
                vertices.set(last, new Vertex(vertices.get(last).at(), values.get(k)));
            }
        }
        return vertices;
    }
}
