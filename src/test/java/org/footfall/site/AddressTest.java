package org.footfall.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.footfall.io.InputException;
import org.footfall.io.Yaml;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressTest {
    private static Address read(String text) {
        return Address.read(Yaml.parse("rig", "device: '" + text + "'").get("device"));
    }

    @ParameterizedTest
    @CsvSource({
        "scip://127.0.0.1, scip://127.0.0.1:10940",
        "CoLa-B://localhost:2111/, cola-b://localhost:2111",
        "cola-a://[::1], cola-a://[::1]:2112",
        "scip:///dev/ttyACM0, scip:/dev/ttyACM0",
        "rplidar:COM3?baud=256000, rplidar:COM3?baud=256000"
    })
    void readsAnAddress(String text, String meant) {
        assertThat(read(text)).hasToString(meant);
    }

    @ParameterizedTest
    @CsvSource({
        "scipp://127.0.0.1, did you mean 'scip'",
        "cola-a:/dev/ttyS0, HOST:PORT",
        "scip://127.0.0.1:70000, 65535",
        "scip:, serial port",
        "127.0.0.1, unknown protocol"
    })
    void refusesWhatIsNone(String text, String cause) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(InputException.class).hasMessageContaining(cause);
    }
}
