package org.footfall.simulation.crowd;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scenario.PartyType;
import org.footfall.scenario.Playback;
import org.footfall.simulation.walking.Build;
import org.footfall.track.Interest;
import org.footfall.track.Pair;
import org.footfall.track.Presence;
import org.footfall.track.Relation;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.footfall.truth.Body;
import org.footfall.truth.CrowdFigures;
import org.footfall.truth.Population;

/** Bodies that follow recorded paths. The recording has no shapes, so each body draws a size and clothes. */
public final class Reenactment implements Population {
    /** A body faces the way that it goes over this many ticks to either side. */
    private static final int LOOK = 4;

    private static final double LEAST_TRAVEL = 0.2;
    private static final double STRIDE = 1.35;

    private static final class Actor {
        final Build build;
        double heading;
        double gait;

        Actor(Build build, double heading, double gait) {
            this.build = build;
            this.heading = heading;
            this.gait = gait;
        }
    }

    private final Playback playback;
    private final TrackTable tracks;
    private final long seed;
    private final Consumer<Pair> pairs;
    private final Map<Integer, Actor> actors = new HashMap<>();
    private List<Body> bodies = List.of();
    private long tick = -1;
    private int left;

    public Reenactment(Playback playback, long seed, Consumer<Pair> pairs) {
        this.playback = playback;
        this.seed = seed;
        this.pairs = pairs;
        tracks = playback.tracks();
    }

    @Override
    public void step() {
        for (Body body : bodies) {
            if (tracks.tick(span(body.id()).to() - 1) == tick) {
                actors.remove(body.id());
                left++;
            }
        }
        tick++;
        bodies = Arrays.stream(tracks.rowsAt(tick)).mapToObj(this::body).toList();
    }

    private TrackTable.Span span(int id) {
        return Objects.requireNonNull(tracks.spans().get(id));
    }

    private Body body(int row) {
        int id = tracks.id(row);
        Actor actor = actors.computeIfAbsent(id, any -> cast(row));
        int next = tracks.row(id, tick + 1) < 0 ? row : row + 1;
        int from = next == row && tracks.row(id, tick - 1) >= 0 ? row - 1 : row;
        double vx = (tracks.x(next) - tracks.x(from)) * Ticks.PER_SECOND;
        double vy = (tracks.y(next) - tracks.y(from)) * Ticks.PER_SECOND;
        double heading = actor.heading;
        double turn = Plane.clamp(Plane.wrap(course(row, LOOK).orElse(heading) - heading), -0.3, 0.3);
        Body body = new Body(
                id,
                actor.build.kind(),
                actor.build.shape(),
                actor.build.appearance(),
                tracks.x(row),
                tracks.y(row),
                vx,
                vy,
                heading,
                turn * Ticks.PER_SECOND,
                actor.gait);
        actor.heading += turn;
        actor.gait += Plane.TURN * Plane.length(vx, vy) * Ticks.SECONDS / STRIDE;
        return body;
    }

    private Actor cast(int row) {
        RandomStream dice = new RandomStream(seed + tracks.id(row));
        Build build = switch (tracks.kind(row)) {
            case PERSON -> Build.person(1, dice);
            case CART -> Build.of(dice.pick(PartyType.CARTS), dice.seed());
            case WHEELCHAIR -> Build.of(dice.pick(PartyType.WHEELCHAIRS), dice.seed());
        };
        return new Actor(build, course(row, 2 * LOOK).orElse(dice.between(0, Plane.TURN)), dice.between(0, Plane.TURN));
    }

    private OptionalDouble course(int row, int look) {
        TrackTable.Span span = span(tracks.id(row));
        Point from = tracks.position(Math.max(span.from(), row - look));
        Point to = tracks.position(Math.min(span.to() - 1, row + look));
        return from.distance(to) < LEAST_TRAVEL
                ? OptionalDouble.empty()
                : OptionalDouble.of(FastMath.atan2(to.y() - from.y(), to.x() - from.x()));
    }

    @Override
    public long tick() {
        return tick;
    }

    @Override
    public List<Body> bodies() {
        return bodies;
    }

    @Override
    public List<Interest> interests() {
        return List.of();
    }

    @Override
    public void finish() {
        Map<Long, Relation> labels = Objects.requireNonNullElse(playback.pairs(), Map.of());
        Map<Integer, Integer> groups = new HashMap<>();
        labels.keySet()
                .forEach(key ->
                        groups.putIfAbsent(Pair.second(key), groups.getOrDefault(Pair.first(key), Pair.first(key))));
        labels.forEach((key, relation) -> {
            Presence.Overlap shared = tracks.presence(Pair.first(key)).overlap(tracks.presence(Pair.second(key)));
            if (shared.ticks() > 0 && shared.start() <= tick) {
                int group = groups.getOrDefault(Pair.first(key), Pair.first(key));
                pairs.accept(new Pair(
                        Pair.first(key),
                        Pair.second(key),
                        relation,
                        1,
                        shared.start(),
                        Math.min(tick, shared.end()),
                        group));
            }
        });
    }

    @Override
    public CrowdFigures figures() {
        return new CrowdFigures(left + actors.size(), left, 0, 0, 0, 0, 0, 0, null);
    }
}
