package org.footfall.sensor.device;

import org.footfall.scan.Scan;

/** Decodes an {@code LMDscandata} telegram to the scan of its first echo. */
final class ColaScan {
    /** Smaller values are codes, of which 0 means no echo. */
    private static final int LEAST_VALUE = 16;

    private static final double ANGLE_UNIT = 1e-4;
    private static final double STRAIGHT_AHEAD = 90;

    /** The sizes of the fields from the version to the scan counter, and from the time of sending to the reserved one. */
    private static final int[] IDENTITY = {2, 2, 4, 1, 1, 2, 2};

    private static final int[] STATE = {4, 1, 1, 1, 1, 2};

    private ColaScan() {}

    static boolean isOne(Telegram telegram) {
        return telegram.name().equals("LMDscandata")
                && (telegram.type().equals("sSN") || telegram.type().equals("sRA"));
    }

    /** Every channel is read, since in CoLa-A only the counts can show that a value was split or lost. */
    static Scan decode(Telegram telegram) throws Telegram.Malformed {
        skip(telegram, IDENTITY);
        double time = telegram.number(4) / 1e6;
        skip(telegram, STATE);
        double rate = telegram.number(4) / 100.0;
        skip(telegram, 4);
        for (long encoders = telegram.number(2); encoders > 0; encoders--) {
            skip(telegram, 4, 2);
        }
        Scan scan = null;
        for (int size = 2; size > 0; size--) {
            for (long channels = telegram.number(2); channels > 0; channels--) {
                boolean wanted = telegram.text(5).equals("DIST1");
                Scan channel = channel(telegram, size, time, rate);
                scan = wanted ? channel : scan;
            }
        }
        if (scan == null || telegram.number(2) > 1 || !scan.isPlausible()) {
            throw new Telegram.Malformed();
        }
        return scan;
    }

    private static void skip(Telegram telegram, int... sizes) throws Telegram.Malformed {
        for (int size : sizes) {
            telegram.number(size);
        }
    }

    private static Scan channel(Telegram telegram, int size, double time, double rate) throws Telegram.Malformed {
        float scale = Float.intBitsToFloat((int) telegram.number(4));
        float offset = Float.intBitsToFloat((int) telegram.number(4));
        double first = (int) telegram.number(4) * ANGLE_UNIT - STRAIGHT_AHEAD;
        double step = unrounded(telegram.number(2) * ANGLE_UNIT);
        float[] ranges = new float[(int) telegram.number(2)];
        for (int beam = 0; beam < ranges.length; beam++) {
            long value = telegram.number(size);
            ranges[beam] = value == 0
                    ? Float.POSITIVE_INFINITY
                    : value < LEAST_VALUE ? Float.NaN : (value * scale + offset) / 1000;
        }
        return new Scan(
                0,
                time,
                step / 360 / rate,
                Math.toRadians(first),
                Math.toRadians(step),
                (LEAST_VALUE * scale + offset) / 1000,
                Math.min(Scan.FARTHEST, (0xffff * scale + offset) / 1000),
                ranges);
    }

    /** Steps such as a third or a sixth of a degree are sent rounded, which adds up over a scan. */
    private static double unrounded(double step) {
        double twelfths = Math.rint(12 * step) / 12;
        return Math.abs(twelfths - step) < ANGLE_UNIT ? twelfths : step;
    }
}
