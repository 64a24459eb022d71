package org.footfall.sensor.emulator;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Supplier;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;
import org.footfall.sensor.device.Devices;
import org.footfall.sensor.device.Link;
import org.footfall.sensor.device.Rplidar;

/** An RPLIDAR with firmware from before scan modes, which gives its information, its health and the standard scan. */
final class EmulatedRplidar implements EmulatedDevice {
    private static final byte[] MODEL_AND_VERSIONS = {0x18, 20, 1, 1};
    private static final int SERIAL_LENGTH = 16;
    private static final int HAS_PAYLOAD = 0x80;
    private static final int RESET = 0x40;
    private static final int QUALITY = 15;

    private boolean scanning;

    @Override
    public Supplier<byte[]> listen(Link link) throws IOException {
        while (link.peek(0) != Rplidar.SYNC) {
            link.skip(1);
        }
        int request = link.peek(1);
        link.skip(link.copy(0, (request & HAS_PAYLOAD) == 0 ? 2 : 4 + link.peek(2)).length);
        return () -> answer(request);
    }

    private byte[] answer(int request) {
        scanning = request == Rplidar.SCAN || (scanning && request != Rplidar.STOP && request != RESET);
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        if (request == Rplidar.INFO || request == Rplidar.HEALTH || request == Rplidar.SCAN) {
            Arrays.stream(Rplidar.descriptor(request)).forEach(answer::write);
        }
        if (request == Rplidar.INFO) {
            answer.writeBytes(MODEL_AND_VERSIONS);
            answer.write(Devices.EMULATOR.getBytes(StandardCharsets.US_ASCII), 0, SERIAL_LENGTH);
        } else if (request == Rplidar.HEALTH) {
            answer.writeBytes(new byte[3]);
        }
        return answer.toByteArray();
    }

    @Override
    public boolean isWanted() {
        return scanning;
    }

    /** A whole turn, clockwise from straight ahead, with no echo where the model does not look. */
    @Override
    public byte[] encode(Scan scan, double clock) {
        int count = scanning ? (int) Math.round(Plane.TURN / scan.step()) : 0;
        int ahead = (int) Math.floor(-scan.firstAngle() / scan.step() + 1e-3);
        ByteBuffer bytes = ByteBuffer.allocate(count * Rplidar.SAMPLE);
        for (int k = 0; k < count; k++) {
            int beam = Math.floorMod(ahead - k, count);
            boolean echo = beam < scan.ranges().length && scan.isValid(beam);
            double degrees = Math.max(0, -Math.toDegrees(scan.angle(ahead - k)));
            new Rplidar.Sample(k == 0, echo ? QUALITY : 0, degrees, echo ? scan.ranges()[beam] : 0).encode(bytes);
        }
        return bytes.array();
    }
}
