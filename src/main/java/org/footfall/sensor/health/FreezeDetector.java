package org.footfall.sensor.health;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.footfall.scan.Scan;

/**
 * Notices a scanner that sends old scans again. Real ranges are noisy, so two sweeps are never the same. Simulated ones
 * may have no noise, which shows when a scan changes in only a few beams.
 */
final class FreezeDetector {
    /** A driver may go round a ring of old buffers. */
    private static final int REMEMBERED = 16;

    private static final double LEAST_NOISY_SHARE = 0.1;

    private final Deque<float[]> recent = new ArrayDeque<>();
    private boolean hasChanged;
    private boolean noiseless;

    boolean isRepeat(Scan scan) {
        if (noiseless) {
            return false;
        }
        float[] ranges = scan.ranges();
        for (float[] earlier : recent) {
            if (Arrays.equals(earlier, ranges)) {
                return true;
            }
        }
        if (!hasChanged && !recent.isEmpty()) {
            hasChanged = true;
            noiseless = changedShare(scan, recent.getFirst()) < LEAST_NOISY_SHARE;
        }
        recent.addFirst(ranges);
        if (recent.size() > REMEMBERED) {
            recent.removeLast();
        }
        return false;
    }

    private static double changedShare(Scan scan, float[] before) {
        int valid = 0;
        int changed = 0;
        for (int beam = 0; beam < scan.ranges().length; beam++) {
            if (scan.isValid(beam)) {
                valid++;
                changed += beam < before.length && before[beam] == scan.ranges()[beam] ? 0 : 1;
            }
        }
        return (double) changed / valid;
    }

    /** Until the scans first change, a frozen scanner cannot be told from a still room with no noise. */
    boolean hasChanged() {
        return hasChanged;
    }

    boolean isNoiseless() {
        return noiseless;
    }
}
