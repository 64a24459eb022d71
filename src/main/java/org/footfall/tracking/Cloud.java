package org.footfall.tracking;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.math3.util.FastMath;
import org.footfall.scan.Scan;
import org.footfall.site.Scanner;

/** The foreground points of all scanners at one tick, on the floor's axes, in order of scanner and beam. */
final class Cloud {
    int size;
    double[] x = new double[256];
    double[] y = new double[256];

    /** The unit direction of the beam that found the point. */
    double[] beamX = new double[256];

    double[] beamY = new double[256];
    int[] beam = new int[256];
    final List<Scan> scan = new ArrayList<>();

    /** The points that lie before a known surface, and not against open space. */
    private final BitSet occluding = new BitSet();

    void clear() {
        size = 0;
        scan.clear();
    }

    void add(Scanner scanner, Scan from, int index, boolean occludes) {
        if (size == x.length) {
            x = Arrays.copyOf(x, 2 * size);
            y = Arrays.copyOf(y, 2 * size);
            beamX = Arrays.copyOf(beamX, 2 * size);
            beamY = Arrays.copyOf(beamY, 2 * size);
            beam = Arrays.copyOf(beam, 2 * size);
        }
        double direction = scanner.direction(from.angle(index));
        beamX[size] = FastMath.cos(direction);
        beamY[size] = FastMath.sin(direction);
        x[size] = scanner.at().x() + from.ranges()[index] * beamX[size];
        y[size] = scanner.at().y() + from.ranges()[index] * beamY[size];
        occluding.set(size, occludes);
        beam[size++] = index;
        scan.add(from);
    }

    int occluding(IntArrayList points) {
        int count = 0;
        for (int k = 0; k < points.size(); k++) {
            count += occluding.get(points.get(k)) ? 1 : 0;
        }
        return count;
    }

    /** The distance between neighbouring beams, at a point's range. */
    double spacing(int point) {
        return Math.abs(scan.get(point).step()) * scan.get(point).ranges()[beam[point]];
    }
}
