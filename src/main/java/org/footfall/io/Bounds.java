package org.footfall.io;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The closed interval that a number in a file must lie in. */
public record Bounds(double least, double most) {
    public static final Bounds SHARE = new Bounds(0, 1);

    public boolean holds(double value) {
        return value >= least && value <= most;
    }

    /** Refuses an option's value, if it was given and is out of range. */
    public void check(String option, @Nullable Number value) {
        if (value != null && !holds(value.doubleValue())) {
            throw new InputException(option, complaint(value.toString()));
        }
    }

    String complaint(String value) {
        return StringUtils.abbreviate(value, 40) + " is out of range; allowed: " + Text.number(least) + " to "
                + Text.number(most);
    }
}
