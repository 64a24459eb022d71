package org.footfall.sensor.device;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.footfall.io.Text;
import org.footfall.scan.Scan;
import org.footfall.sensor.health.OffsetEstimator;

/**
 * Finds the devices whose scans always come late, which their stamps cannot show, and has their times set back. It
 * believes only walkers who go both ways, since a rig is often run before it is calibrated.
 */
public final class ClockWatch {
    private static final double SECONDS_BETWEEN_LOOKS = 5;

    private final Devices devices;
    private final Consumer<String> listener;
    private final List<String> notices = new ArrayList<>();
    private OffsetEstimator estimator;
    private double lookedAt;
    private boolean settled;

    public ClockWatch(Devices devices, Consumer<String> listener) {
        this.devices = devices;
        this.listener = listener;
        estimator = new OffsetEstimator(devices.rig());
    }

    public void accept(Scan scan) {
        if (!settled) {
            settled = !estimator.accept(scan);
            if (settled || scan.time() - lookedAt > SECONDS_BETWEEN_LOOKS) {
                lookedAt = scan.time();
                look();
            }
        }
    }

    private void look() {
        Map<Integer, OffsetEstimator.Offset> offsets = new TreeMap<>(estimator.offsets());
        offsets.values().removeIf(offset -> !offset.confirmed());
        // No scan comes before it is taken, so the earliest scanner is right.
        double earliest = offsets.values().stream()
                .mapToDouble(OffsetEstimator.Offset::seconds)
                .min()
                .orElse(0);
        if (offsets.values().stream().anyMatch(offset -> Math.abs(offset.seconds()) > OffsetEstimator.LEAST)) {
            offsets.forEach((scanner, offset) -> setBack(scanner, offset.seconds() - earliest));
            estimator = new OffsetEstimator(devices.rig());
            settled = false;
        }
    }

    private void setBack(int scanner, double seconds) {
        if (seconds > OffsetEstimator.LEAST) {
            devices.addDelay(scanner, seconds);
            String notice = Text.format(
                    "the clock of scanner '%s' has an offset of %+.2f s, as the walkers that other scanners see too show; the offset was removed from %.0f s on",
                    devices.rig().scanners().get(scanner).id(), seconds, lookedAt);
            notices.add(notice);
            listener.accept(notice);
        }
    }

    public List<String> notices() {
        return Stream.concat(devices.clockNotices().stream(), notices.stream()).toList();
    }
}
