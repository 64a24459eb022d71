package org.footfall.tracking;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.footfall.math.CellList;
import org.footfall.math.DisjointSets;
import org.footfall.math.Plane;

/** The connected pieces of a cloud. Stray points, such as mixed pixels, belong to none. */
final class Pieces {
    private static final double TOUCHING = 0.098;

    /** A surface is followed over this many beams, since some pass through a frame or get lost. */
    private static final int BEAMS_BACK = 4;

    private final CellList cells = new CellList(TOUCHING);
    private DisjointSets sets = new DisjointSets(0);
    private int[] sizes = new int[0];

    void find(Cloud cloud) {
        sets = new DisjointSets(cloud.size);
        cells.rebuild(cloud.x, cloud.y, cloud.size);
        for (int point = 0; point < cloud.size; point++) {
            for (int k = cells.near(cloud.x[point], cloud.y[point], TOUCHING) - 1; k >= 0; k--) {
                if (cells.found(k) < point) {
                    sets.join(point, cells.found(k));
                }
            }
            for (int earlier = Math.max(0, point - BEAMS_BACK); earlier < point; earlier++) {
                if (continuesSurface(cloud, earlier, point)) {
                    sets.join(point, earlier);
                }
            }
        }
        sizes = new int[cloud.size];
        for (int point = 0; point < cloud.size; point++) {
            sizes[sets.find(point)]++;
        }
    }

    /** Far from a scanner, neighbouring beams land further apart. */
    private static boolean continuesSurface(Cloud cloud, int earlier, int point) {
        int beams = cloud.beam[point] - cloud.beam[earlier];
        double apart = Plane.length(cloud.x[point] - cloud.x[earlier], cloud.y[point] - cloud.y[earlier]);
        return cloud.scan.get(point).scanner() == cloud.scan.get(earlier).scanner()
                && beams <= BEAMS_BACK
                && apart < 0.03 + (Math.min(beams, 2) + 1) * cloud.spacing(point);
    }

    int of(int point) {
        return sets.find(point);
    }

    boolean isStray(int point) {
        return sizes[of(point)] == 1;
    }

    /** Some points, grouped by piece. */
    Collection<IntArrayList> split(IntArrayList points) {
        Map<Integer, IntArrayList> byPiece = new TreeMap<>();
        for (int k = 0; k < points.size(); k++) {
            byPiece.computeIfAbsent(of(points.get(k)), any -> new IntArrayList())
                    .add(points.get(k));
        }
        return byPiece.values();
    }

    boolean touch(Cluster one, Cluster other) {
        IntHashSet own = new IntHashSet();
        Arrays.stream(one.points.toArray()).forEach(point -> own.add(of(point)));
        return Arrays.stream(other.points.toArray()).anyMatch(point -> own.contains(of(point)));
    }
}
