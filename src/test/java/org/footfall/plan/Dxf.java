package org.footfall.plan;

import org.footfall.io.Text;

/** Writes small DXF files. Groups are given as words: a code, its value, a code, and so on. */
final class Dxf {
    private final StringBuilder layers = new StringBuilder();
    private final StringBuilder blocks = new StringBuilder();
    private final StringBuilder entities = new StringBuilder();
    private int unit = 6;

    static String box(String layer, double x, double y, double toX, double toY) {
        return Text.format(
                "0 LWPOLYLINE 8 %s 70 1 10 %s 20 %s 10 %s 20 %s 10 %s 20 %s 10 %s 20 %s ",
                layer, x, y, toX, y, toX, toY, x, toY);
    }

    static String line(String layer, double x, double y, double toX, double toY) {
        return Text.format("0 LINE 8 %s 10 %s 20 %s 11 %s 21 %s ", layer, x, y, toX, toY);
    }

    /** A floor of 20 by 10 m. */
    static Dxf room() {
        return new Dxf().with(box("jps-walkablearea", 0, 0, 20, 10));
    }

    Dxf unit(int code) {
        unit = code;
        return this;
    }

    Dxf layer(String groups) {
        layers.append(" 0 LAYER ").append(groups);
        return this;
    }

    Dxf block(String groups) {
        blocks.append(" 0 BLOCK ").append(groups).append(" 0 ENDBLK");
        return this;
    }

    Dxf with(String... groups) {
        entities.append(' ').append(String.join(" ", groups));
        return this;
    }

    String text() {
        return ("0 SECTION 2 HEADER 9 $INSUNITS 70 " + unit + " 0 ENDSEC 0 SECTION 2 TABLES" + layers
                        + " 0 ENDSEC 0 SECTION 2 BLOCKS" + blocks + " 0 ENDSEC 0 SECTION 2 ENTITIES" + entities
                        + " 0 ENDSEC 0 EOF ")
                .replaceAll(" +", "\n");
    }
}
