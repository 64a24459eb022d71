package org.footfall.report;

import org.footfall.track.Kind;

/** Numbers as {@code drawing.js} takes them, in the report and in the studio. */
public final class Drawn {
    private Drawn() {}

    public static int cm(double metres) {
        return (int) Math.round(100 * metres);
    }

    public static int kind(Kind kind) {
        return switch (kind) {
            case PERSON -> 0;
            case CART -> 1;
            case WHEELCHAIR -> 2;
        };
    }
}
