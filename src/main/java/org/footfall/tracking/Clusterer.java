package org.footfall.tracking;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.footfall.math.CellList;
import org.footfall.math.DisjointSets;
import org.footfall.math.Plane;
import org.footfall.math.Segment;

/**
 * Groups a cloud into bodies. Points that touch form pieces. A piece that covers several expected bodies is cut
 * between them. Pieces are then joined while they fit one person (two legs, or front and back), or one convex vehicle.
 */
final class Clusterer {
    private static final double TOUCHING = 0.05;
    private static final double ONE_TORSO = 0.6;
    private static final double ONE_PERSON = 0.72;
    private static final double ONE_STRIDE = 0.9;
    private static final double ONE_VEHICLE = 1.2;
    private static final double REACH = 1.5;

    private record Join(int one, int other, double diameter) {}

    private final CellList pointCells = new CellList(TOUCHING);

    List<Cluster> cluster(Cloud cloud, List<Target> targets) {
        CellList targetCells = Target.index(targets);
        List<Cluster> pieces = new ArrayList<>();
        for (IntArrayList points : touching(cloud)) {
            Cluster piece = new Cluster(cloud, points);
            List<Target> near = new ArrayList<>();
            for (int k = targetCells.near(piece.x(), piece.y(), REACH + piece.diameter() / 2) - 1; k >= 0; k--) {
                near.add(targets.get(targetCells.found(k)));
            }
            pieces.addAll(cut(cloud, piece, near));
        }
        return join(cloud, pieces);
    }

    private List<IntArrayList> touching(Cloud cloud) {
        DisjointSets sets = new DisjointSets(cloud.size);
        pointCells.rebuild(cloud.x, cloud.y, cloud.size);
        for (int point = 0; point < cloud.size; point++) {
            for (int k = pointCells.near(cloud.x[point], cloud.y[point], TOUCHING) - 1; k >= 0; k--) {
                sets.join(point, pointCells.found(k));
            }
            if (point > 0 && continuesSurface(cloud, point)) {
                sets.join(point, point - 1);
            }
            if (point > 1 && isGrazed(cloud, point)) {
                sets.join(point, point - 1);
                sets.join(point, point - 2);
            }
        }
        return sets.sets();
    }

    /** Far from a scanner, neighbouring beams land further apart. One lost beam does not break a surface. */
    private static boolean continuesSurface(Cloud cloud, int point) {
        int beams = cloud.beam[point] - cloud.beam[point - 1];
        double apart = Plane.length(cloud.x[point] - cloud.x[point - 1], cloud.y[point] - cloud.y[point - 1]);
        return cloud.scan.get(point).scanner() == cloud.scan.get(point - 1).scanner()
                && beams <= 2
                && apart < TOUCHING / 2 + (beams + 1) * cloud.spacing(point);
    }

    /** Beams that graze a flat side land far apart, but evenly and in line. */
    private static boolean isGrazed(Cloud cloud, int point) {
        Segment span = new Segment(cloud.x[point - 2], cloud.y[point - 2], cloud.x[point], cloud.y[point]);
        return cloud.scan.get(point).scanner() == cloud.scan.get(point - 2).scanner()
                && cloud.beam[point] - cloud.beam[point - 2] == 2
                && span.length() < 12 * cloud.spacing(point)
                && span.at(0.5).distance(cloud.x[point - 1], cloud.y[point - 1]) < 0.02;
    }

    private static List<Cluster> cut(Cloud cloud, Cluster piece, List<Target> near) {
        int[] votes = new int[near.size()];
        for (int k = 0; k < piece.points.size(); k++) {
            int nearest = nearest(cloud, piece.points.get(k), near, true);
            if (nearest >= 0) {
                votes[nearest]++;
            }
        }
        List<Target> owners = new ArrayList<>();
        int most = 0;
        for (int i = 0; i < votes.length; i++) {
            if (votes[i] >= Math.max(3, piece.points.size() / 10)) {
                owners.add(near.get(i));
            }
            if (votes[i] > most) {
                most = votes[i];
                piece.expected = near.get(i);
            }
        }
        if (owners.size() < 2 || piece.diameter() < ONE_TORSO) {
            return List.of(piece);
        }
        if (piece.diameter() < ONE_VEHICLE && Convexity.holds(cloud, piece)) {
            owners.sort(Comparator.comparingLong(Target::born));
            owners.subList(1, owners.size()).forEach(Target::looksLikeADuplicate);
            piece.expected = owners.get(0);
            return List.of(piece);
        }
        List<IntArrayList> shares =
                owners.stream().map(owner -> new IntArrayList()).toList();
        for (int k = 0; k < piece.points.size(); k++) {
            shares.get(nearest(cloud, piece.points.get(k), owners, false)).add(piece.points.get(k));
        }
        List<Cluster> parts = new ArrayList<>();
        for (int i = 0; i < owners.size(); i++) {
            parts.add(new Cluster(cloud, shares.get(i)));
            parts.get(i).expected = owners.get(i);
        }
        return parts;
    }

    private static int nearest(Cloud cloud, int point, List<Target> targets, boolean gated) {
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < targets.size(); i++) {
            double outside = targets.get(i).distanceOutside(cloud.x[point], cloud.y[point]);
            if (outside < least && (!gated || outside < targets.get(i).slack())) {
                best = i;
                least = outside;
            }
        }
        return best;
    }

    /** The most compact unions first. */
    private static List<Cluster> join(Cloud cloud, List<Cluster> pieces) {
        CellList cells = Cluster.index(pieces);
        List<Join> joins = new ArrayList<>();
        for (int one = 0; one < pieces.size(); one++) {
            for (int k = cells.near(pieces.get(one).x(), pieces.get(one).y(), ONE_VEHICLE) - 1; k >= 0; k--) {
                if (cells.found(k) > one) {
                    joins.add(new Join(one, cells.found(k), pieces.get(one).diameterWith(pieces.get(cells.found(k)))));
                }
            }
        }
        joins.sort(Comparator.comparingDouble(Join::diameter));
        DisjointSets sets = new DisjointSets(pieces.size());
        for (Join join : joins) {
            int one = Math.min(sets.find(join.one()), sets.find(join.other()));
            int other = Math.max(sets.find(join.one()), sets.find(join.other()));
            if (one != other && belongTogether(cloud, pieces.get(one), pieces.get(other))) {
                pieces.get(one).absorb(pieces.get(other));
                sets.join(one, other);
            }
        }
        return pieces.stream().filter(piece -> !piece.points.isEmpty()).toList();
    }

    private static boolean belongTogether(Cloud cloud, Cluster one, Cluster other) {
        Target a = one.expected;
        Target b = other.expected;
        double union = one.diameterWith(other);
        if (a != null && b != null && a != b && a.isConfirmed() && b.isConfirmed()) {
            return union <= ONE_TORSO;
        }
        double solid = Math.max(one.solidDiameter, other.solidDiameter);
        // Legs are thin and swing far apart. Two torsos as far apart are two people.
        if (union <= ONE_PERSON || (a != null && a == b && solid < ONE_TORSO / 2 && union <= ONE_STRIDE)) {
            return true;
        }
        boolean onWheels = solid > ONE_TORSO
                || (a != null && a.kind().isOnWheels())
                || (b != null && b.kind().isOnWheels());
        return onWheels && union <= ONE_VEHICLE && Convexity.holds(cloud, one, other);
    }
}
