package org.footfall.sensor.device;

import java.util.Objects;
import java.util.Optional;
import org.footfall.io.Text;
import org.footfall.site.Address;
import org.footfall.site.Scanner;
import org.footfall.site.ScannerModel;
import org.jspecify.annotations.Nullable;

/**
 * How one device is doing.
 *
 * @param name what it says that it is; null if it has never answered
 * @param trouble why it is not streaming; null while it is, or is about to
 * @param damaged scans that were dropped as damaged or doubtful
 * @param beams of its latest scan
 * @param step degrees between them
 * @param rate scans a second, by its own stamps; 0 until that is known
 */
public record Status(
        String scanner,
        String address,
        @Nullable String name,
        @Nullable String trouble,
        long scans,
        long damaged,
        int beams,
        double step,
        double rate) {
    private static final double STEP_TOLERANCE = 0.02;
    private static final double RATE_TOLERANCE = 0.15;

    /** An RPLIDAR's beams and rate follow its motor. */
    private static final double LOOSELY = 0.4;

    boolean answers() {
        return name != null && trouble == null;
    }

    /** How it differs from the model that the rig names, once enough scans have come. */
    Optional<String> mismatch(Scanner stated) {
        ScannerModel model = stated.model();
        if (model == null || rate == 0) {
            return Optional.empty();
        }
        boolean loose = Objects.requireNonNull(stated.device()).protocol() == Address.Protocol.RPLIDAR;
        double modelStep = Math.toDegrees(model.step());
        boolean same = Math.abs(step / modelStep - 1) < (loose ? LOOSELY : STEP_TOLERANCE)
                && Math.abs(beams * step / (model.beams() * modelStep) - 1) < STEP_TOLERANCE
                && Math.abs(rate / model.rate() - 1) < (loose ? LOOSELY : RATE_TOLERANCE);
        return same
                ? Optional.empty()
                : Optional.of("scanner '" + scanner + "' gives " + geometry(beams, step, rate) + ", but its model "
                        + model.name() + " has " + geometry(model.beams(), modelStep, model.rate())
                        + "; the device's own figures are used");
    }

    private static String geometry(int beams, double step, double rate) {
        return Text.format("%d beams of %s degrees at %.1f Hz", beams, Text.number(step), rate);
    }

    /** One line for the user. */
    public String describe() {
        String state = trouble != null ? trouble : scans == 0 ? "no scan has come" : geometry(beams, step, rate);
        return "scanner '" + scanner + "' at " + address + ": " + (name == null ? "no answer" : name) + "; " + state
                + (damaged > 0 ? "; " + damaged + " damaged scans" : "");
    }
}
