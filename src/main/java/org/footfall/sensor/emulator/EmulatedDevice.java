package org.footfall.sensor.emulator;

import java.io.IOException;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.footfall.scan.Scan;
import org.footfall.sensor.device.Cola;
import org.footfall.sensor.device.Devices;
import org.footfall.sensor.device.Link;
import org.footfall.site.Address;
import org.footfall.site.ScannerModel;

/** The device's side of one protocol, over one connection. Its methods are called from two threads, one at a time. */
interface EmulatedDevice {
    /** Waits for the next request, and gives what answers it. Only that is called in turn with the other methods. */
    Supplier<byte[]> listen(Link link) throws IOException;

    /** Whether the client waits for scans. */
    boolean isWanted();

    /** A scan as this client asked for it; empty if it did not. {@code clock} is the device's own, in seconds. */
    byte[] encode(Scan scan, double clock);

    static EmulatedDevice of(Address.Protocol protocol, ScannerModel model) {
        return switch (protocol) {
            case SCIP -> new EmulatedHokuyo(model);
            case COLA_A -> new EmulatedSick(model, Cola.A);
            case COLA_B -> new EmulatedSick(model, Cola.B);
            case RPLIDAR -> new EmulatedRplidar();
        };
    }

    /** In ASCII, and marked as emulated. */
    static String name(ScannerModel model) {
        return StringUtils.left(model.name().replaceAll("[^ -:<-~]", "?"), 32) + " (" + Devices.EMULATOR + ")";
    }
}
