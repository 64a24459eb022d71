package org.footfall.site;

import static org.footfall.io.Values.number;

import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;

/**
 * How far a rig's scanners really are from what its file says, as standard deviations. Only the simulator uses this.
 *
 * @param position metres along each axis
 * @param heading radians
 * @param clock seconds by which a scanner's stamps are off; each stamp also jitters by a fifth of this
 */
public record Mounting(double position, double heading, double clock) {
    public static final Mounting EXACT = new Mounting(0, 0, 0);

    static final Section KEYS = Section.of(
            "Errors of a rig",
            "How far simulated scanners really are from what the rig states. Perception is told only the stated "
                    + "poses.");
    private static final Key<Double> POSITION = KEYS.optional(
            "position", number(0, 1, "m"), 0.01, "The standard deviation of a scanner's place, along each axis.");
    private static final Key<Double> HEADING =
            KEYS.optional("heading", number(0, 45, "degrees"), 0.1, "The standard deviation of a scanner's heading.");
    private static final Key<Double> CLOCK = KEYS.optional(
            "clock",
            number(0, 0.05, "s"),
            0.005,
            "The standard deviation of the offset of a scanner's clock. Each time stamp also jitters by a fifth "
                    + "of this.");

    static Mounting read(Setting errors) {
        KEYS.read(errors);
        return new Mounting(errors.read(POSITION), Math.toRadians(errors.read(HEADING)), errors.read(CLOCK));
    }
}
