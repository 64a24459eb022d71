package org.footfall.study.batch;

import java.util.function.Consumer;
import org.apache.commons.math3.util.FastMath;
import org.footfall.io.InputException;
import org.footfall.io.Setting;
import org.footfall.io.Text;

/**
 * The numbers between two ends.
 *
 * @param whole for a key that takes whole numbers only
 * @param geometric even in the logarithm
 */
public record Range(double from, double to, boolean whole, boolean geometric) {
    private static final int DIGITS = 7;

    /** Finds out whether the key is one of whole numbers. {@code trial} throws if a value is wrong, as it does for a wrong end. */
    public static Range tried(double from, double to, boolean geometric, Consumer<String> trial) {
        Range any = new Range(from, to, false, geometric);
        trial.accept(any.at(0));
        trial.accept(any.at(1));
        try {
            trial.accept(any.at(1 / Math.PI));
            return any;
        } catch (InputException e) {
            return new Range(from, to, String.valueOf(e.getMessage()).contains(Setting.NOT_WHOLE), geometric);
        }
    }

    /** The value a share of the way along. */
    public String at(double share) {
        double value = geometric ? from * FastMath.pow(to / from, share) : from + share * (to - from);
        return Text.significant(whole ? Math.rint(value) : value, DIGITS);
    }
}
