package org.footfall.site;

import java.util.Arrays;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.footfall.io.InputException;
import org.footfall.io.Setting;
import org.footfall.io.Text;

/**
 * Where a device is attached.
 *
 * @param place a host, or a serial port
 * @param number the TCP port, or the baud rate
 */
public record Address(Protocol protocol, boolean serial, String place, int number) {
    private static final Pattern NETWORK = Pattern.compile("//([\\w.-]+|\\[[\\p{XDigit}:]+])(?::(\\d{1,5}))?/?");
    private static final Pattern SERIAL =
            Pattern.compile("(?://)?(/[^?]+|COM\\d+)(?:\\?baud=(\\d{3,7}))?", Pattern.CASE_INSENSITIVE);
    private static final int USUAL_BAUD = 115_200;

    /** What a device speaks. */
    public enum Protocol {
        SCIP(10940),
        COLA_A(2112),
        COLA_B(2112),
        RPLIDAR(20108);

        private final int usualPort;

        Protocol(int usualPort) {
            this.usualPort = usualPort;
        }

        public static Protocol named(String scheme, Function<String, InputException> error) {
            return Text.constant(Protocol.class, scheme)
                    .orElseThrow(() -> error.apply(Text.unknown(
                            "protocol",
                            scheme,
                            Arrays.stream(values()).map(Protocol::scheme).toList())));
        }

        public String scheme() {
            return Text.label(this).replace('_', '-');
        }
    }

    static Address read(Setting device) {
        String[] halves = device.text().strip().split(":", 2);
        Protocol protocol = Protocol.named(halves[0], device::error);
        String rest = halves.length > 1 ? halves[1] : "";
        Matcher serial = SERIAL.matcher(rest);
        Matcher network = NETWORK.matcher(rest);
        boolean maySerial = protocol == Protocol.SCIP || protocol == Protocol.RPLIDAR;
        if (maySerial
                && serial.matches()
                && !serial.group(1).startsWith("//")
                && !(rest.startsWith("//") && network.matches())) {
            return new Address(
                    protocol,
                    true,
                    serial.group(1),
                    serial.group(2) == null ? USUAL_BAUD : Integer.parseInt(serial.group(2)));
        }
        int port = !network.matches()
                ? 0
                : network.group(2) == null ? protocol.usualPort : Integer.parseInt(network.group(2));
        if (port < 1 || port > 65_535) {
            throw device.error("expected " + protocol.scheme() + "://HOST:PORT with a port from 1 to 65535"
                    + (maySerial ? ", or a serial port as in " + protocol.scheme() + ":/dev/ttyUSB0" : ""));
        }
        return new Address(protocol, false, network.group(1), port);
    }

    @Override
    public String toString() {
        return protocol.scheme()
                + (serial
                        ? ":" + place + (number == USUAL_BAUD ? "" : "?baud=" + number)
                        : "://" + place + ":" + number);
    }
}
