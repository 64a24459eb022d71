package org.footfall.site;

import org.footfall.io.Bounds;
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

    static Mounting read(Setting errors) {
        errors.allowKeys("position", "heading", "clock");
        return new Mounting(
                errors.get("position").number(Bounds.SHARE, 0.01),
                Math.toRadians(errors.get("heading").number(new Bounds(0, 45), 0.1)),
                errors.get("clock").number(new Bounds(0, 0.05), 0.005));
    }
}
