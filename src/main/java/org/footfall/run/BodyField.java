package org.footfall.run;

import java.util.List;
import org.footfall.site.Site;
import org.footfall.truth.Body;
import org.locationtech.jts.geom.Envelope;
import sim.field.continuous.Continuous2D;
import sim.util.Double2D;

/** Bodies in a MASON field. MASON's fields start at 0, so a location counts from the corner of the floor's box. */
@SuppressWarnings("serial")
final class BodyField extends Continuous2D {
    private static final double CELL = 2;

    private final Envelope box;

    BodyField(Site site) {
        this(site.floor().getEnvelopeInternal());
    }

    private BodyField(Envelope box) {
        super(CELL, box.getWidth(), box.getHeight());
        this.box = box;
    }

    void fill(List<Body> bodies) {
        clear();
        bodies.forEach(
                body -> setObjectLocation(body, new Double2D(body.x() - box.getMinX(), body.y() - box.getMinY())));
    }
}
