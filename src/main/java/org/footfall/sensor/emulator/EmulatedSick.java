package org.footfall.sensor.emulator;

import java.io.IOException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.footfall.scan.Scan;
import org.footfall.sensor.device.Cola;
import org.footfall.sensor.device.Link;
import org.footfall.sensor.device.Telegram;
import org.footfall.site.ScannerModel;

/** A SICK scanner that gives its name, single scans and streams. It agrees to every setting, and changes none. */
final class EmulatedSick implements EmulatedDevice {
    private static final String SCANS = "LMDscandata";
    private static final int UNKNOWN_VARIABLE = 3;

    private final ScannerModel model;
    private final Cola dialect;
    private boolean subscribed;
    private boolean polled;
    private int counter;

    EmulatedSick(ScannerModel model, Cola dialect) {
        this.model = model;
        this.dialect = dialect;
    }

    @Override
    public Supplier<byte[]> listen(Link link) throws IOException {
        Telegram request = dialect.read(link);
        return () -> request == null ? new byte[0] : answer(request);
    }

    private byte[] answer(Telegram request) {
        String name = request.name();
        try {
            if (request.type().equals("sEN")) {
                long on = request.number(1);
                subscribed = name.equals(SCANS) ? on == 1 : subscribed;
                return dialect.draft("sEA " + name).number(on, 1).framed();
            }
        } catch (Telegram.Malformed e) {
            return refusal();
        }
        return switch (request.type() + (request.type().equals("sRN") ? " " + name : "")) {
            case "sRN " + SCANS -> {
                polled = true;
                yield new byte[0];
            }
            case "sRN DeviceIdent" ->
                dialect.draft("sRA " + name)
                        .number(EmulatedDevice.name(model).length(), 2)
                        .text(EmulatedDevice.name(model))
                        .number(3, 2)
                        .text("1.0")
                        .framed();
            case "sRN SCdevicestate" ->
                dialect.draft("sRA " + name).number(1, 1).framed();
            // Logging in and running answer 1 for success, and the other methods 0 for no error.
            case "sMN" ->
                dialect.draft("sAN " + name)
                        .number(name.equals("SetAccessMode") || name.equals("Run") ? 1 : 0, 1)
                        .framed();
            case "sWN" -> dialect.draft("sWA " + name).framed();
            default -> refusal();
        };
    }

    private byte[] refusal() {
        return dialect.draft("sFA").number(UNKNOWN_VARIABLE, 2).framed();
    }

    @Override
    public boolean isWanted() {
        return subscribed || polled;
    }

    @Override
    public byte[] encode(Scan scan, double clock) {
        if (!isWanted()) {
            return new byte[0];
        }
        long micros = Math.round(1e6 * clock);
        int scale = (int) Math.ceil(1000 * model.maxRange() / 0xffff);
        Cola.Draft draft = dialect.draft((polled ? "sRA " : "sSN ") + SCANS);
        polled = false;
        counter++;
        // The version, the device and its serial number; its status; the counters; the clock; inputs and outputs.
        draft.number(1, 2)
                .number(1, 2)
                .number(0, 4)
                .number(0, 1)
                .number(0, 1)
                .number(counter, 2)
                .number(counter, 2);
        draft.number(micros, 4)
                .number(micros + Math.round(1e6 / model.rate()), 4)
                .number(0, 1)
                .number(0, 1)
                .number(0, 1)
                .number(0, 1)
                .number(0, 2);
        draft.number(Math.round(100 * model.rate()), 4)
                .number(Math.round(0.01 / model.beamInterval()), 4)
                .number(0, 2);
        draft.number(1, 2).text("DIST1").number(Float.floatToIntBits(scale), 4).number(0, 4);
        draft.number(Math.round(1e4 * (90 + Math.toDegrees(scan.firstAngle()))), 4)
                .number(Math.round(1e4 * Math.toDegrees(scan.step())), 2)
                .number(scan.ranges().length, 2);
        for (int beam = 0; beam < scan.ranges().length; beam++) {
            draft.number(scan.isValid(beam) ? Math.round(1000 * scan.ranges()[beam] / scale) : 0, 2);
        }
        // No 8-bit channel, position, name, comment, time or event.
        IntStream.range(0, 6).forEach(block -> draft.number(0, 2));
        return draft.framed();
    }
}
