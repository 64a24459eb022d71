package org.footfall.sensor.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.apache.commons.lang3.StringUtils;
import org.footfall.Prerequisites;
import org.footfall.scan.Scan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Real devices' bytes against the values of an independent decoder, however the bytes are split. */
class CapturesTest {
    private static Link link(byte[] bytes, int most) {
        Random random = new Random(most);
        InputStream split = new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] into, int from, int count) {
                return super.read(into, from, Math.min(count, 1 + random.nextInt(most)));
            }
        };
        return new Link(split, OutputStream.nullOutputStream(), split);
    }

    private static byte[] bytes(String name) throws IOException {
        return Files.readAllBytes(Prerequisites.data("devices/" + name));
    }

    private static JsonNode json(String name) throws IOException {
        return new JsonMapper().readTree(bytes(name));
    }

    private static void assertRanges(Scan scan, JsonNode millimetres, int stride, int least) {
        assertThat(scan.ranges()).hasSize(millimetres.size() / stride);
        for (int beam = 0; beam < scan.ranges().length; beam++) {
            int expected = millimetres.get(beam * stride).asInt();
            assertThat(scan.isValid(beam) ? Math.round(1000 * scan.ranges()[beam]) : 0)
                    .isEqualTo(expected < least ? 0 : expected);
        }
    }

    @ParameterizedTest
    @CsvSource({"urg_04lx, GD, 1, 20, -119.53125, 0.3515625", "utm_30lx, ME, 2, 23, -135, 0.25"})
    void scip(String device, String command, int stride, int least, double first, double step) throws IOException {
        JsonNode expected = json("scip/" + device + "." + command + ".decoded.json");
        for (int most : new int[] {1, 7, 64, 100_000}) {
            Link link = link(bytes("scip/" + device + ".device.bin"), most);
            ScipReply.Parameters parameters = null;
            Scan scan = null;
            while (scan == null) {
                ScipReply reply = ScipReply.read(link);
                parameters = reply.echo().equals("PP")
                        ? ScipReply.Parameters.of(reply.fields()).orElseThrow()
                        : parameters;
                scan = reply.isOfRanges() ? reply.scan(parameters) : null;
            }
            assertRanges(scan, expected.get("values"), stride, least);
            assertThat(new double[] {1000 * scan.time(), Math.toDegrees(scan.firstAngle()), Math.toDegrees(scan.step())
                    })
                    .containsExactly(new double[] {expected.get("timestamp_ms").asInt(), first, step}, within(1e-6));
        }
    }

    private static List<Scan> cola(byte[] bytes, Cola dialect, int most) throws IOException {
        Driver driver = new ColaDriver(link(bytes, most), dialect);
        List<Scan> scans = new ArrayList<>();
        assertThatThrownBy(() -> {
                    while (scans.size() < 10_000) {
                        scans.add(driver.next());
                    }
                })
                .isInstanceOf(EOFException.class);
        return scans;
    }

    @ParameterizedTest
    @CsvSource({"20210125-tim781s-scandata, 135", "20210301_lms511, 95", "20210302_lms111, 135"})
    void colaB(String device, double halfView) throws IOException {
        JsonNode expected = json("cola/" + device + ".first.decoded.json");
        byte[] bytes = bytes("cola/" + device + ".scans.colab.bin");
        for (int most : new int[] {1, 1460, 100_000}) {
            List<Scan> scans = cola(bytes, Cola.B, most);
            assertThat(scans)
                    .hasSize(StringUtils.countMatches(
                            new String(bytes, StandardCharsets.ISO_8859_1), "sSN LMDscandata "))
                    .doesNotContainNull();
            Scan scan = scans.get(0);
            assertRanges(scan, expected.get("channels").get(0).get("values"), 1, 16);
            assertThat(new double[] {
                        1e6 * scan.time(),
                        Math.toDegrees(scan.firstAngle()),
                        Math.toDegrees(scan.angle(scan.ranges().length - 1))
                    })
                    .containsExactly(
                            new double[] {expected.get("t_start").asDouble(), -halfView, halfView}, within(1e-4));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"telegram0", "telegram1"})
    void colaA(String name) throws IOException {
        for (int most : new int[] {1, 100_000}) {
            assertRanges(
                    cola(bytes("cola/" + name + ".colaa.bin"), Cola.A, most).get(0),
                    json("cola/" + name + ".decoded.json").get("dist_mm"),
                    1,
                    16);
        }
    }

    @Test
    void everyTelegramOfAWholeDialogueIsFramedAndOursEqualTheVendors() throws IOException {
        List<byte[]> packets = json("cola/20210302_lms111.dialogue.json")
                .valueStream()
                .map(packet -> HexFormat.ofDelimiter(":")
                        .parseHex(packet.at("/_source/layers/tcp/tcp.payload").asString()))
                .toList();
        assertThat(packets)
                .anyMatch(packet -> Arrays.equals(
                        packet, Cola.B.draft("sEN LMDscandata").number(1, 1).framed()));
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        packets.forEach(all::writeBytes);
        assertThat(cola(all.toByteArray(), Cola.B, 500)).hasSizeGreaterThan(100).doesNotContainNull();
    }

    @Test
    void rplidar() throws IOException {
        JsonNode vectors = json("rplidar/vectors.json");
        for (JsonNode node : vectors.get("standard_nodes")) {
            byte[] bytes = HexFormat.of().parseHex(node.get("hex").asString());
            Rplidar.Sample sample = Rplidar.Sample.decode(bytes);
            assertThat(sample)
                    .isEqualTo(new Rplidar.Sample(
                            node.get("start").asBoolean(),
                            node.get("quality").asInt(),
                            node.get("angle_deg").asDouble(),
                            (float) (node.get("dist_mm").asDouble() / 1000)));
        }
        assertThat(RplidarDriver.name(
                        HexFormat.of().parseHex(vectors.at("/device_info/hex").asString())))
                .isEqualTo("RPLIDAR model 0x28, firmware 1.24");
    }
}
