package org.footfall.run;

import com.carrotsearch.hppc.IntHashSet;
import ec.util.MersenneTwisterFast;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.footfall.scan.Scan;
import org.footfall.scenario.Playback;
import org.footfall.scenario.Scenario;
import org.footfall.simulation.crowd.Crowd;
import org.footfall.simulation.crowd.Reenactment;
import org.footfall.simulation.laser.Labels;
import org.footfall.simulation.laser.SimulatedScanner;
import org.footfall.site.Rig;
import org.footfall.track.Interest;
import org.footfall.track.Pair;
import org.footfall.track.Ticks;
import org.footfall.truth.Body;
import org.footfall.truth.CrowdFigures;
import org.footfall.truth.Population;
import org.jspecify.annotations.Nullable;
import sim.engine.SimState;

/**
 * A scenario as a MASON model. The schedule runs in seconds. Every 0.1 s the crowd moves, arrives, decides and steers,
 * and each scanner scans at its own rate in between. Anything scheduled with {@link #AFTER_CROWD} or a later ordering
 * sees the tick nearest to its time.
 */
@SuppressWarnings("serial")
public final class Simulation extends SimState {
    public static final int AFTER_CROWD = 10;

    private static final int CROWD = 0;
    private static final int SCANNERS = 1;

    /** Hears what the simulation produces. */
    public interface Listener {
        /** The crowd at a tick, told once the scans nearest to it show who was seen, by id. */
        default void truth(long tick, List<Body> bodies, List<Interest> interests, IntPredicate visible) {}

        default void pair(Pair pair) {}

        default void scan(Scan scan) {}

        /** The same scan, with a way to get its {@link Labels} that holds during this call. */
        default void labelled(Scan scan, Supplier<int[]> labels) {}
    }

    private final Scenario scenario;
    private final long fullSeed;
    private final long ticks;
    private final Population crowd;
    private final List<Listener> listeners = new ArrayList<>();
    private final List<SimulatedScanner> scanners = new ArrayList<>();
    private final BitSet seen = new BitSet();
    /** Null until somebody asks for them at this tick. */
    private @Nullable List<Body> bodies = List.of();

    private long bodyTicks;

    public Simulation(Scenario scenario, long seed) {
        // SimState's own seeding keeps only 32 bits.
        super(new MersenneTwisterFast(new int[] {(int) (seed >> 32), (int) seed}));
        this.scenario = scenario;
        fullSeed = seed;
        ticks = Ticks.nearest(scenario.duration());
        start();
        Consumer<Pair> pairs = pair -> listeners.forEach(listener -> listener.pair(pair));
        Playback playback = scenario.playback();
        crowd = playback == null
                ? new Crowd(scenario, random.nextLong(), pairs)
                : new Reenactment(playback, random.nextLong(), pairs);
        scheduleTick(0);
        long laserSeed = random.nextLong();
        Rig rig = scenario.rig();
        for (int index = 0; rig != null && index < rig.scanners().size(); index++) {
            long own = laserSeed + rig.scanners().get(index).id().hashCode();
            scanners.add(new SimulatedScanner(rig, index, scenario.site(), own));
            scheduleSweep(scanners.get(index), 0);
        }
    }

    public Scenario scenario() {
        return scenario;
    }

    /** In the order of the rig. */
    public SimulatedScanner scanner(int index) {
        return scanners.get(index);
    }

    @Override
    public long seed() {
        return fullSeed;
    }

    /** The bodies on the floor at the latest tick. */
    public List<Body> bodies() {
        bodies = bodies == null ? crowd.bodies() : bodies;
        return bodies;
    }

    public CrowdFigures figures() {
        return crowd.figures()
                .withDensity(bodyTicks
                        / (crowd.tick() + 1.0)
                        / scenario.site().floor().getArea());
    }

    /** From now on an exhibit's attraction is its own times a factor, up to 1. */
    public void attract(String exhibit, double factor) {
        crowd.attract(exhibit, factor);
    }

    /** Lets a large crowd plan its steps on all processors, and not on one. The result is the same. */
    public void useAllProcessors() {
        crowd.useThreads(Runtime.getRuntime().availableProcessors());
    }

    public void listen(Listener listener) {
        listeners.add(listener);
    }

    /** Runs to the end of the scenario, or until {@code goOn}, which is given the time, says no. */
    public void run(DoublePredicate goOn) {
        double end = Ticks.seconds(ticks);
        boolean running = true;
        while (running && schedule.getTime() < end) {
            running = schedule.step(this) && goOn.test(Math.min(end, schedule.getTime()));
        }
        tellTruth();
        crowd.finish();
        finish();
    }

    /** A tick is made half a tick early, so that each scan sees the nearest. The one at the very end only marks the time. */
    private void scheduleTick(long tick) {
        schedule.scheduleOnce(
                Ticks.seconds(tick) - (tick == 0 || tick == ticks ? 0 : Ticks.SECONDS / 2), CROWD, state -> {
                    if (tick < ticks) {
                        tellTruth();
                        crowd.step();
                        bodies = null;
                        bodyTicks += crowd.size();
                        scheduleTick(tick + 1);
                    }
                });
    }

    private void tellTruth() {
        IntHashSet visible = new IntHashSet();
        seen.stream().forEach(index -> visible.add(bodies().get(index).id()));
        seen.clear();
        if (crowd.tick() >= 0 && !listeners.isEmpty()) {
            List<Interest> interests = crowd.interests();
            listeners.forEach(listener -> listener.truth(crowd.tick(), bodies(), interests, visible::contains));
        }
    }

    /** Scans stop short of the last tick's end, where the tracker would take them for a further tick. */
    private void scheduleSweep(SimulatedScanner scanner, long sweep) {
        double time = scanner.timeOf(sweep);
        if (Ticks.nearest(time) < ticks) {
            schedule.scheduleOnce(time, SCANNERS, state -> {
                scanner.scan(time, bodies(), Ticks.seconds(crowd.tick()), seen)
                        .ifPresent(scan -> listeners.forEach(listener -> {
                            listener.scan(scan);
                            listener.labelled(scan, () -> scanner.labels(scan, bodies()));
                        }));
                scheduleSweep(scanner, sweep + 1);
            });
        }
    }
}
