package org.footfall.tracking;

import java.util.List;
import org.footfall.math.CellList;
import org.footfall.math.Plane;

/** Finds targets that are parts of one body: two legs, an arm and a torso, or the ends of a cart. The younger is given up. */
final class Merger {
    private static final double ONE_TORSO = 0.5;
    private static final double SAME_PLACE = 0.19;

    private Merger() {}

    /** The targets are in order of age. */
    static void merge(List<Target> targets, Pieces pieces) {
        CellList cells = Target.index(targets);
        for (int index = targets.size() - 1; index > 0; index--) {
            Target younger = targets.get(index);
            Motion at = younger.guess();
            for (int k = cells.near(at.x(), at.y(), Sizes.VEHICLE) - 1; k >= 0 && !younger.isLost(); k--) {
                Target older = targets.get(cells.found(k));
                if (cells.found(k) < index
                        && !older.isLost()
                        && areOne(older, younger, pieces)
                        && younger.looksLikeAPart()) {
                    older.absorb(younger);
                }
            }
        }
    }

    private static boolean areOne(Target older, Target younger, Pieces pieces) {
        Cluster one = older.sighting();
        Cluster other = younger.sighting();
        if (one == null || other == null) {
            return false;
        }
        double union = one.diameterWith(other);
        Motion a = older.guess();
        Motion b = younger.guess();
        if (Plane.length(a.x() - b.x(), a.y() - b.y()) < SAME_PLACE
                || union < (younger.isConfirmed() ? ONE_TORSO : Sizes.PERSON)) {
            return true;
        }
        if (older.kind().hasOnlyLegs() && younger.kind().hasOnlyLegs()) {
            return union < Sizes.STRIDE && !younger.isConfirmed();
        }
        boolean joined = older.kind().isOnWheels() || younger.kind().isOnWheels() || pieces.touch(one, other);
        return union < Sizes.VEHICLE && joined && one.with(other).dents() < Sizes.SOLID;
    }
}
