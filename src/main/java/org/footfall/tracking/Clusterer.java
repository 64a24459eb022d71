package org.footfall.tracking;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.math.CellList;

/** Groups the points that no target took into bodies: a convex piece of a vehicle's size, or else what fits in one person. */
final class Clusterer {
    /** A beam ends about this far before a person's centre. */
    private static final double DEPTH = 0.13;

    private static final double REACH = 0.3;

    private Clusterer() {}

    static List<Cluster> cluster(Cloud cloud, Pieces pieces, IntArrayList free) {
        List<Cluster> clusters = new ArrayList<>();
        for (IntArrayList points : pieces.split(free)) {
            Cluster piece = new Cluster(cloud, points);
            if (piece.diameter() <= Sizes.PERSON || Sizes.looksLikeAVehicle(piece)) {
                clusters.add(piece);
            } else {
                cutIntoPeople(cloud, points, clusters);
            }
        }
        return join(clusters);
    }

    /** Each point votes for a centre behind it. The centre with most votes takes its voters, and so on. */
    private static void cutIntoPeople(Cloud cloud, IntArrayList points, List<Cluster> clusters) {
        int count = points.size();
        double[] x = IntStream.range(0, count)
                .map(points::get)
                .mapToDouble(point -> cloud.x[point] + DEPTH * cloud.beamX[point])
                .toArray();
        double[] y = IntStream.range(0, count)
                .map(points::get)
                .mapToDouble(point -> cloud.y[point] + DEPTH * cloud.beamY[point])
                .toArray();
        CellList votes = new CellList(REACH);
        votes.rebuild(x, y, count);
        int[] support = IntStream.range(0, count)
                .map(k -> votes.near(x[k], y[k], REACH * 0.6))
                .toArray();
        BitSet taken = new BitSet();
        IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingInt(k -> -support[k]))
                .forEach(centre -> {
                    if (!taken.get(centre)) {
                        IntArrayList voters = new IntArrayList();
                        for (int k = votes.near(x[centre], y[centre], REACH) - 1; k >= 0; k--) {
                            if (!taken.get(votes.found(k))) {
                                taken.set(votes.found(k));
                                voters.add(points.get(votes.found(k)));
                            }
                        }
                        clusters.add(new Cluster(cloud, voters));
                    }
                });
    }

    /** Two legs, an arm and a bag, or a front and a back. The larger clusters take in the smaller. */
    private static List<Cluster> join(List<Cluster> parts) {
        parts.sort(Comparator.comparingInt(part -> -part.size()));
        CellList cells = Cluster.index(parts);
        List<Cluster> bodies = new ArrayList<>();
        BitSet taken = new BitSet();
        for (int first = 0; first < parts.size(); first = taken.nextClearBit(first)) {
            taken.set(first);
            Cluster body = parts.get(first);
            for (int k = cells.near(body.x(), body.y(), Sizes.PERSON) - 1; k >= 0; k--) {
                Cluster part = parts.get(cells.found(k));
                if (!taken.get(cells.found(k)) && body.diameterWith(part) <= Sizes.PERSON) {
                    taken.set(cells.found(k));
                    body = body.with(part);
                }
            }
            bodies.add(body);
        }
        return bodies;
    }
}
