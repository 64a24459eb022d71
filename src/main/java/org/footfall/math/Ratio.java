package org.footfall.math;

import org.jspecify.annotations.Nullable;

/** Quotients that may not exist. */
public final class Ratio {
    private Ratio() {}

    public static @Nullable Double of(double part, double whole) {
        return whole == 0 ? null : part / whole;
    }
}
