package org.footfall.sensor.device;

import java.io.IOException;
import org.footfall.scan.Scan;
import org.footfall.site.Address;
import org.jspecify.annotations.Nullable;

/** One protocol, over one connection. */
interface Driver {
    /** Makes the device stream, whatever state it was in, and gives its name. */
    String start() throws IOException;

    /** The next scan, or null for one that was damaged. Its time is the device's own, in seconds. */
    @Nullable
    Scan next() throws IOException;

    /** Leaves the device quiet for its next client. */
    void stop() throws IOException;

    /** The seconds after which the device's clock starts again from 0; NaN if it has none. */
    double clockPeriod();

    static Driver of(Address.Protocol protocol, Link link) {
        return switch (protocol) {
            case SCIP -> new ScipDriver(link);
            case COLA_A -> new ColaDriver(link, Cola.A);
            case COLA_B -> new ColaDriver(link, Cola.B);
            case RPLIDAR -> new RplidarDriver(link);
        };
    }
}
