package org.footfall;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;

/** A parser that no bytes may crash, hang, or lead to nonsense. Jazzer runs these too: see {@code .ci/fuzz}. */
public interface Fuzzed {
    /** Well-formed inputs to start from. */
    List<byte[]> seeds() throws IOException;

    /** Whether the bytes gave a result. Only a refusal that the product reports properly may be swallowed. */
    boolean accepts(byte[] bytes) throws IOException;

    /** Deleting first is many times faster than overwriting, which some file systems take as a cue to flush. */
    static Path rewrite(Path file, byte[] bytes) throws IOException {
        Files.deleteIfExists(file);
        return Files.write(file, bytes);
    }

    /** What every source promises to perception. */
    static void checkSound(Scan scan) {
        if (!(scan.ranges().length <= Scan.MOST_BEAMS
                && Math.abs(scan.firstAngle()) <= 2 * Plane.TURN
                && Math.abs(scan.step()) > 0
                && Math.abs(scan.step()) < 1
                && Math.abs(scan.beamInterval()) * scan.ranges().length <= 1
                && scan.minRange() >= 0
                && scan.minRange() < scan.maxRange()
                && scan.maxRange() <= Scan.FARTHEST
                && !Double.isInfinite(scan.time()))) {
            throw new AssertionError(scan + " with " + scan.ranges().length + " beams");
        }
    }
}
