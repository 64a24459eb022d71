package org.footfall;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.footfall.io.Text;
import org.footfall.plan.FuzzedPlan;
import org.footfall.sensor.device.FuzzedDevice;
import org.footfall.sensor.recording.FuzzedRecording;
import org.footfall.site.Address;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded damage to well-formed input, for each parser that is our own. */
public class FuzzTest {
    private static final int MUTANTS = 600;
    private static final int[] EDGES = {0, 1, 0x7f, 0x80, 0xff, '0', '9', 'F', '-', 'e', '\n', ' '};

    private static @Nullable Fuzzed forJazzer;

    private static Fuzzed parser(String name, Path folder) {
        return switch (name) {
            case "mcap", "bag", "cdr" -> new FuzzedRecording(name, folder);
            case "dxf" -> new FuzzedPlan(folder);
            default ->
                new FuzzedDevice(Text.constant(Address.Protocol.class, name).orElseThrow());
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"scip", "cola-a", "cola-b", "rplidar", "mcap", "bag", "cdr", "dxf"})
    void damageIsRefusedOrGivesSomethingSound(String name, @TempDir Path folder) throws IOException {
        Fuzzed parser = parser(name, folder);
        List<byte[]> seeds = parser.seeds();
        for (byte[] seed : seeds) {
            assertThat(parser.accepts(seed)).isTrue();
        }
        Random random = new Random(1);
        int mutants = name.equals("dxf") ? MUTANTS / 4 : MUTANTS;
        int accepted = 0;
        for (int k = 0; k < mutants; k++) {
            accepted += parser.accepts(mutant(seeds.get(k % seeds.size()), random)) ? 1 : 0;
        }
        assertThat(accepted).isStrictlyBetween(0, mutants);
    }

    private static byte[] mutant(byte[] seed, Random random) {
        byte[] bytes = seed.clone();
        for (int edits = 1 + random.nextInt(3); edits > 0 && bytes.length > 0; edits--) {
            int at = random.nextInt(bytes.length);
            int end = Math.min(bytes.length, at + 1 + random.nextInt(4));
            switch (random.nextInt(8)) {
                case 0 -> bytes = Arrays.copyOf(bytes, at);
                case 1 -> bytes = ArrayUtils.remove(bytes, at);
                case 2 ->
                    bytes = ArrayUtils.insert(random.nextInt(bytes.length), bytes, Arrays.copyOfRange(bytes, at, end));
                case 3, 4 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
                default -> Arrays.fill(bytes, at, end, (byte) EDGES[random.nextInt(EDGES.length)]);
            }
        }
        return bytes;
    }

    /** Takes a parser's name, a scratch folder, and the folder for the corpus. */
    public static void fuzzerInitialize(String[] arguments) throws IOException {
        forJazzer = parser(arguments[0], Path.of(arguments[1]));
        for (byte[] seed : forJazzer.seeds()) {
            Files.write(Path.of(arguments[2], DigestUtils.sha256Hex(seed)), seed);
        }
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Objects.requireNonNull(forJazzer).accepts(bytes);
    }
}
