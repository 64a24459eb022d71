package org.footfall.study.optimize;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.util.FastMath;
import org.apache.commons.math3.util.Precision;
import org.footfall.math.Point;
import org.footfall.site.Figure;
import org.footfall.site.Site;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** A place beside a wall, and the way that it faces, in radians. */
record Mount(Point at, double heading) {
    private static final double STEP = 0.25;

    /** In order along the walls, a gap away from them, with every corner of the room and none in a doorway. */
    static List<Mount> along(Site site, double gap) {
        Geometry rings = BufferOp.bufferOp(
                        site.floor(),
                        -gap,
                        new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 2))
                .difference(new GeometryFactory()
                        .buildGeometry(site.obstacles().stream()
                                .filter(wall -> !wall.closed())
                                .map(Figure::geometry)
                                .toList())
                        .buffer(gap, 1))
                .getBoundary();
        List<Mount> mounts = new ArrayList<>();
        for (int ring = 0; ring < rings.getNumGeometries(); ring++) {
            for (Coordinate corner :
                    Densifier.densify(rings.getGeometryN(ring), STEP).getCoordinates()) {
                Point at = new Point(Precision.round(corner.x, 2), Precision.round(corner.y, 2));
                double x = 0;
                double y = 0;
                boolean inDoorway = false;
                for (int index : site.walls().near(at.x(), at.y())) {
                    Point foot = site.walls().get(index).nearest(at.x(), at.y());
                    if (foot.distance(at) < 1.5 * gap) {
                        inDoorway |= site.walls().isDoor(index);
                        x += at.x() - foot.x();
                        y += at.y() - foot.y();
                    }
                }
                if (!inDoorway
                        && site.onFloor(at.x(), at.y())
                        && (mounts.isEmpty() || mounts.get(mounts.size() - 1).at.distance(at) > STEP / 4)) {
                    mounts.add(new Mount(at, FastMath.atan2(y, x)));
                }
            }
        }
        return mounts;
    }
}
