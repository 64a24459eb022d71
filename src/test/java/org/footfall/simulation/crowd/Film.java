package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.run.Simulation;
import org.footfall.scenario.Scenario;
import org.footfall.track.Interest;
import org.footfall.track.Pair;
import org.footfall.track.Primitive;
import org.footfall.track.Ticks;
import org.footfall.truth.Body;
import org.footfall.truth.CrowdFigures;

/** The truth of a short simulation, for tests to look through. The floor is a 20 by 8 m hall with a door at each end. */
final class Film implements Simulation.Listener {
    static final String HALL = """
            duration: 120
            floor: {outline: [[0, 0], [20, 0], [20, 8], [0, 8]]}
            doors: [{id: west, line: [[0, 2], [0, 6]]}, {id: east, line: [[20, 2], [20, 6]]}]
            """;

    /** One body at one tick. Carts and moving exhibits have no interest. */
    record Shot(long tick, Body body, Interest interest) {
        double speed() {
            return Math.hypot(body.vx(), body.vy());
        }

        Point at() {
            return new Point(body.x(), body.y());
        }

        boolean shows(String target, Primitive primitive) {
            return interest != null && interest.target().equals(target) && interest.primitive() == primitive;
        }

        double angleTo(Point point) {
            return Math.abs(Plane.wrap(Math.atan2(point.y() - body.y(), point.x() - body.x()) - body.heading()));
        }
    }

    final List<List<Shot>> frames = new ArrayList<>();
    final List<Pair> pairs = new ArrayList<>();
    final CrowdFigures figures;

    Film(long seed, String... changes) {
        Simulation simulation = new Simulation(Scenario.parse(HALL, changes), seed);
        simulation.listen(this);
        simulation.run(time -> true);
        figures = simulation.figures();
    }

    Film(String... changes) {
        this(1, changes);
    }

    @Override
    public void truth(long tick, List<Body> bodies, List<Interest> interests, IntPredicate visible) {
        Map<Integer, Interest> byId = interests.stream().collect(Collectors.toMap(Interest::id, interest -> interest));
        frames.add(bodies.stream()
                .map(body -> new Shot(tick, body, byId.get(body.id())))
                .toList());
    }

    @Override
    public void pair(Pair pair) {
        pairs.add(pair);
    }

    Stream<Shot> shots() {
        return frames.stream().flatMap(List::stream);
    }

    Stream<Shot> showing(String target, Primitive primitive) {
        return shots().filter(shot -> shot.shows(target, primitive));
    }

    /** For each body that showed it, for how many seconds. */
    double[] secondsShowing(String target, Primitive primitive) {
        return showing(target, primitive)
                .collect(Collectors.groupingBy(shot -> shot.body().id(), Collectors.counting()))
                .values()
                .stream()
                .mapToDouble(Ticks::seconds)
                .sorted()
                .toArray();
    }

    double[] entryTimes() {
        return shots()
                .collect(Collectors.toMap(shot -> shot.body().id(), shot -> Ticks.seconds(shot.tick()), Math::min))
                .values()
                .stream()
                .mapToDouble(Double::doubleValue)
                .sorted()
                .toArray();
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }
}
