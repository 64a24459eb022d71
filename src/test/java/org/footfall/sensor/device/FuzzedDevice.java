package org.footfall.sensor.device;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.footfall.Fuzzed;
import org.footfall.scan.Scan;
import org.footfall.site.Address;

/** A driver on a stream of bytes. Check characters and frames are put in for the fuzzer, which could not guess them. */
public record FuzzedDevice(Address.Protocol protocol) implements Fuzzed {
    private static final Pattern UNCHECKED = Pattern.compile("(?md)^([^\n~]*?)(;?)~$");

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    @Override
    public List<byte[]> seeds() {
        return List.of(
                switch (protocol) {
                    case SCIP ->
                        bytes(
                                "QT\n00~\n\nPP\n00~\nMODL:x;~\nDMIN:20;~\nDMAX:5600;~\nARES:1024;~\nAMIN:44;~\nAMAX:47;~\nAFRT:46;~\nSCAN:600;~\n\nBM\n00~\n\nMD0044004701000\n99~\n0G2f~\n0CB1Dh0CB000~\n\n");
                    case COLA_A -> telegram(Cola.A);
                    case COLA_B -> {
                        byte[] framed = telegram(Cola.B);
                        yield Arrays.copyOfRange(framed, 8, framed.length - 1);
                    }
                    case RPLIDAR -> {
                        ByteBuffer samples = ByteBuffer.allocate(73 * Rplidar.SAMPLE);
                        IntStream.range(0, 73)
                                .forEach(k -> new Rplidar.Sample(k % 72 == 0, 15, 5 * (k % 72), 2).encode(samples));
                        yield samples.array();
                    }
                });
    }

    private static byte[] telegram(Cola dialect) {
        Cola.Draft draft = dialect.draft("sSN LMDscandata");
        IntStream.of(2, 2, 4, 1, 1, 2, 2, 4, 4, 1, 1, 1, 1, 2).forEach(size -> draft.number(1, size));
        draft.number(2500, 4).number(540, 4).number(0, 2).number(1, 2).text("DIST1");
        draft.number(Float.floatToIntBits(1), 4)
                .number(0, 4)
                .number(-450_000, 4)
                .number(5000, 2)
                .number(3, 2);
        IntStream.of(1000, 0, 2000, 0, 0).forEach(value -> draft.number(value, 2));
        return draft.framed();
    }

    private byte[] onTheWire(byte[] bytes) {
        if (protocol == Address.Protocol.SCIP) {
            return bytes(UNCHECKED
                    .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                    .replaceAll(line -> Matcher.quoteReplacement(line.group(1)
                            + line.group(2)
                            + Scip.check(line.group(1), line.group(1).length()))));
        }
        if (protocol == Address.Protocol.COLA_B && bytes.length > 0 && bytes[0] == 's') {
            int check = IntStream.range(0, bytes.length).reduce(0, (sum, k) -> sum ^ bytes[k]);
            return ByteBuffer.allocate(bytes.length + 9)
                    .putInt(0x02020202)
                    .putInt(bytes.length)
                    .put(bytes)
                    .put((byte) check)
                    .array();
        }
        return bytes;
    }

    @Override
    public boolean accepts(byte[] bytes) {
        byte[] stream = onTheWire(bytes);
        // Only SCIP needs its greeting to read scans. The others' greetings get the same bytes, separately.
        return scans(stream, true) + (protocol == Address.Protocol.SCIP ? 0 : scans(stream, false)) > 0;
    }

    private int scans(byte[] stream, boolean greet) {
        InputStream in = new ByteArrayInputStream(stream);
        Driver driver = Driver.of(protocol, new Link(in, OutputStream.nullOutputStream(), in));
        int scans = 0;
        try {
            if (greet) {
                driver.start();
            }
            while (true) {
                Scan scan = driver.next();
                if (scan != null) {
                    Fuzzed.checkSound(scan);
                    scans++;
                }
            }
        } catch (IOException ended) {
            return scans;
        }
    }
}
