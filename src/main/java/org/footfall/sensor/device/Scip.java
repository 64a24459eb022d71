package org.footfall.sensor.device;

/** The encoding of Hokuyo's SCIP 2.0: six bits to a character, and a check character to a line. */
public final class Scip {
    /** The clock counts milliseconds in 24 bits. */
    public static final int CLOCK_PERIOD = 1 << 24;

    public static final int LINE = 64;

    private static final int ZERO = 0x30;

    private Scip() {}

    public static char check(CharSequence text, int length) {
        int sum = 0;
        for (int k = 0; k < length; k++) {
            sum += text.charAt(k);
        }
        return (char) ((sum & 0x3f) + ZERO);
    }

    /** Whether a line ends in the check character of the rest. */
    static boolean isChecked(String line) {
        return line.length() > 1 && line.charAt(line.length() - 1) == check(line, line.length() - 1);
    }

    /** Negative if a character is out of range, which the check alone can miss. */
    static int decode(CharSequence text, int from, int width) {
        int value = 0;
        for (int k = from; k < from + width; k++) {
            int digit = text.charAt(k) - ZERO;
            if (digit < 0 || digit > 0x3f) {
                return -1;
            }
            value = value << 6 | digit;
        }
        return value;
    }

    public static void encode(StringBuilder text, int value, int width) {
        for (int k = width - 1; k >= 0; k--) {
            text.append((char) (((value >> (6 * k)) & 0x3f) + ZERO));
        }
    }
}
