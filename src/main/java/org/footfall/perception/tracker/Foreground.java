package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.footfall.math.Point;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;

/** The first stage, for all scanners of a rig: it gives each scan its pose, and takes the background away. */
final class Foreground {
    final Cloud cloud = new Cloud();
    final Vacated vacated = new Vacated();

    private final Rig rig;
    private final Outages outages;
    private final Map<Integer, Subtractor> subtractors = new TreeMap<>();

    Foreground(Rig rig, Outages outages) {
        this.rig = rig;
        this.outages = outages;
    }

    /** Fills the cloud from each scanner's scans of a tick, of which the nearest in time is first. */
    Shadows look(long tick, Collection<List<Scan>> scans) {
        cloud.clear(tick);
        List<PosedScan> views = new ArrayList<>();
        for (List<Scan> own : scans) {
            Scan main = own.get(0);
            Subtractor subtractor = subtractors.computeIfAbsent(
                    main.scanner(), index -> new Subtractor(rig.scanners().get(index), main, vacated));
            PosedScan view = subtractor.look(own, tick, cloud);
            views.add(view);
            outages.saw(tick, subtractor, view);
        }
        outages.advanceTo(tick);
        cloud.index();
        return new Shadows(tick, views);
    }

    Background background(Scan scan) {
        return Objects.requireNonNull(subtractors.get(scan.scanner())).background();
    }

    List<MovingBackground> movingBackgrounds() {
        return subtractors.values().stream()
                .map(Subtractor::background)
                .filter(MovingBackground.class::isInstance)
                .map(MovingBackground.class::cast)
                .toList();
    }

    /** Whether the background is within a distance of a place, or was at a tick. */
    boolean touchesBackground(Point at, long tick, double distance, Shadows shadows) {
        return !vacated.near(at, distance, tick).isEmpty()
                || shadows.views().stream()
                        .anyMatch(view -> background(view.scan).isNear(view, at.x(), at.y(), distance, tick));
    }

    /** The places in the background that have the size of people. */
    Stream<Point> possibleBodies() {
        return subtractors.values().stream().flatMap(subtractor -> subtractor.background().possibleBodies().stream());
    }

    /** Those of the scanners that could not be followed come first. */
    Stream<Moves> moves() {
        return subtractors.values().stream()
                .map(subtractor -> subtractor.localiser.moves)
                .sorted(Comparator.comparing(moves -> !moves.isLost()));
    }
}
