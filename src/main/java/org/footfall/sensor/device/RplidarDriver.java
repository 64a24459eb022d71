package org.footfall.sensor.device;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.footfall.io.Text;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;
import org.jspecify.annotations.Nullable;

/**
 * RPLIDAR's standard scan. Its samples have no checksum and no frame, so a turn is dropped whole at any sign of damage.
 * They are unevenly spaced, and are put on an even grid.
 */
final class RplidarDriver implements Driver {
    private static final double REPLY_SECONDS = 0.5;
    private static final double DRAINING_SECONDS = 0.15;
    private static final int SILENT_TRIES = 2;
    private static final int TRIES = 6;
    private static final int MOTOR_PWM = 600;
    private static final int FAULT = 2;
    private static final float NEAREST = 0.05f;

    /** The optics shift a sample's angle with its range, but neighbours are never further apart than this. */
    private static final double WIDEST_STEP = 15;

    private static final int LEAST_SAMPLES = 60;
    private static final int MOST_SAMPLES = 8000;

    private final Link link;
    private final List<Rplidar.Sample> turn = new ArrayList<>();
    private boolean damaged;
    private long turnStart;
    private int beams;

    RplidarDriver(Link link) {
        this.link = link;
    }

    @Override
    public String start() throws IOException {
        for (int tries = 0; tries < (link.received() == 0 ? SILENT_TRIES : TRIES); tries++) {
            send(Rplidar.STOP);
            drain();
            try {
                byte[] info = ask(Rplidar.INFO, 20);
                byte[] health = ask(Rplidar.HEALTH, 3);
                if (health[0] == FAULT) {
                    throw new IOException(
                            Text.format("it reports the fault 0x%02x%02x; switch it off and on", health[2], health[1]));
                }
                spin(MOTOR_PWM);
                send(Rplidar.SCAN);
                return name(info);
            } catch (Link.Silence e) {
                // Try again.
            }
        }
        throw new IOException("it does not answer as an RPLIDAR; is the baud rate right?");
    }

    static String name(byte[] info) {
        boolean emulated = new String(info, StandardCharsets.ISO_8859_1).contains(Devices.EMULATOR.substring(0, 16));
        return Text.format(
                "RPLIDAR model 0x%02x, firmware %d.%02d%s",
                info[0], info[2] & 0xff, info[1] & 0xff, emulated ? " (" + Devices.EMULATOR + ")" : "");
    }

    private void send(int request) throws IOException {
        link.send(new byte[] {(byte) Rplidar.SYNC, (byte) request});
    }

    /** An A2's motor needs this. An A1 ignores it. */
    private void spin(int pwm) throws IOException {
        int check = Rplidar.SYNC ^ Rplidar.MOTOR ^ 2 ^ pwm ^ pwm >> 8;
        link.send(
                new byte[] {(byte) Rplidar.SYNC, (byte) Rplidar.MOTOR, 2, (byte) pwm, (byte) (pwm >> 8), (byte) check});
    }

    private void drain() throws IOException {
        link.allow(DRAINING_SECONDS);
        try {
            while (link.peek(0) >= 0) {
                link.skip(1);
            }
        } catch (Link.Silence drained) {
            return;
        }
    }

    private byte[] ask(int request, int length) throws IOException {
        send(request);
        link.allow(REPLY_SECONDS);
        int[] descriptor = Rplidar.descriptor(request);
        while (!link.startsWith(descriptor)) {
            link.skip(1);
        }
        byte[] answer = link.copy(descriptor.length, length);
        link.skip(descriptor.length + length);
        return answer;
    }

    @Override
    public @Nullable Scan next() throws IOException {
        int[] descriptor = Rplidar.descriptor(Rplidar.SCAN);
        while (true) {
            if (turnStart == 0 && link.startsWith(descriptor)) {
                link.skip(descriptor.length);
            }
            Rplidar.Sample sample = Rplidar.Sample.decode(link.copy(0, Rplidar.SAMPLE));
            link.skip(sample == null ? 1 : Rplidar.SAMPLE);
            if (sample == null || turn.size() == MOST_SAMPLES) {
                damaged = true;
                turn.clear();
            } else if (sample.startsTurn()) {
                boolean whole = turnStart != 0;
                Scan scan = whole && !damaged && follows(sample) ? scan((link.arrival() - turnStart) / 1e9) : null;
                turn.clear();
                turn.add(sample);
                damaged = false;
                turnStart = link.arrival();
                if (whole) {
                    return scan;
                }
            } else {
                damaged |= !follows(sample);
                turn.add(sample);
            }
        }
    }

    private boolean follows(Rplidar.Sample sample) {
        return !turn.isEmpty()
                && Math.abs(Math.IEEEremainder(
                                sample.degrees() - turn.get(turn.size() - 1).degrees(), 360))
                        < WIDEST_STEP;
    }

    /** Each beam of the grid takes the sample nearest to it. The grid stays as it is, unless the motor's speed changes much. */
    private @Nullable Scan scan(double seconds) {
        if (turn.size() < LEAST_SAMPLES) {
            return null;
        }
        beams = Math.abs(turn.size() - beams) > beams / 4 ? turn.size() : beams;
        float[] ranges = new float[beams];
        double[] offBy = new double[beams];
        Arrays.fill(ranges, Float.NaN);
        Arrays.fill(offBy, 1);
        for (Rplidar.Sample sample : turn) {
            double place = sample.degrees() / 360 * beams;
            for (int beam = (int) place; beam <= (int) place + 1; beam++) {
                if (Math.abs(place - beam) < offBy[beam % beams]) {
                    offBy[beam % beams] = Math.abs(place - beam);
                    ranges[beam % beams] = sample.range() == 0 ? Float.POSITIVE_INFINITY : sample.range();
                }
            }
        }
        return new Scan(
                0,
                Double.NaN,
                Math.min(seconds, 0.24) / beams,
                0,
                -Plane.TURN / beams,
                NEAREST,
                Rplidar.FARTHEST,
                ranges);
    }

    @Override
    public void stop() throws IOException {
        send(Rplidar.STOP);
        spin(0);
    }

    @Override
    public double clockPeriod() {
        return Double.NaN;
    }
}
