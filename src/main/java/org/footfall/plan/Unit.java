package org.footfall.plan;

import java.util.Arrays;
import java.util.Optional;

/** A unit of length that a plan may be drawn in. */
public enum Unit {
    MM(0.001, "millimetres", 4),
    CM(0.01, "centimetres", 5),
    DM(0.1, "decimetres", 14),
    M(1, "metres", 6),
    IN(0.0254, "inches", 1),
    FT(0.3048, "feet", 2),
    YD(0.9144, "yards", 10);

    private final double metres;
    private final String plural;
    private final int dxfCode;

    Unit(double metres, String plural, int dxfCode) {
        this.metres = metres;
        this.plural = plural;
        this.dxfCode = dxfCode;
    }

    static Optional<Unit> ofDxf(int code) {
        // The US survey's foot, inch and yard differ from the international ones by two millionths.
        int usual = switch (code) {
            case 21 -> FT.dxfCode;
            case 22 -> IN.dxfCode;
            case 23 -> YD.dxfCode;
            default -> code;
        };
        return Arrays.stream(values()).filter(unit -> unit.dxfCode == usual).findFirst();
    }

    double metres() {
        return metres;
    }

    String plural() {
        return plural;
    }
}
