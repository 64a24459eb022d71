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
import sim.engine.Schedule;
import sim.engine.SimState;
import sim.engine.Steppable;
import sim.field.continuous.Continuous2D;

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
    private final long ticks;
    private final List<Listener> listeners = new ArrayList<>();
    private final List<SimulatedScanner> scanners = new ArrayList<>();
    private final BitSet seen = new BitSet();
    private final Steppable ticker = state -> tick();
    private int threads = 1;
    private long nextSeed;
    private long runSeed;
    private long crowdSeed;
    /** Null until it is needed, so that a run which is started again before its first step builds one crowd. */
    private @Nullable Population crowd;
    /** Null until somebody asks for them at this tick. */
    private @Nullable List<Body> bodies;
    /** Null until somebody asks for it. */
    private @Nullable BodyField field;

    private long bodyTicks;
    private boolean finished;

    /** It is ready to run, as after {@link #start}. */
    public Simulation(Scenario scenario, long seed) {
        super(generator(seed));
        this.scenario = scenario;
        ticks = Ticks.nearest(scenario.duration());
        nextSeed = seed;
        start();
    }

    /** SimState's own seeding keeps only 32 bits. */
    private static MersenneTwisterFast generator(long seed) {
        return new MersenneTwisterFast(new int[] {(int) (seed >> 32), (int) seed});
    }

    /** Begins a fresh run, which is the same for the same seed. Listeners stay, and the schedule is emptied. */
    @Override
    public void start() {
        runSeed = nextSeed;
        random = generator(runSeed);
        super.start();
        crowdSeed = random.nextLong();
        crowd = null;
        bodyTicks = 0;
        finished = false;
        seen.clear();
        showBodies();
        schedule.scheduleOnce(Schedule.EPOCH, CROWD, ticker);
        long laserSeed = random.nextLong();
        Rig rig = scenario.rig();
        scanners.clear();
        for (int index = 0; rig != null && index < rig.scanners().size(); index++) {
            long own = laserSeed + rig.scanners().get(index).id().hashCode();
            scanners.add(new SimulatedScanner(rig, index, scenario.site(), own));
            new Sweeps(scanners.get(index)).scheduleNext();
        }
    }

    /** Ends the run. The listeners hear its last tick, and the pairs of those who are still there. */
    @Override
    public void finish() {
        if (!finished && crowd != null) {
            tellTruth();
            crowd().finish();
        }
        finished = true;
        super.finish();
    }

    /** The seed for every later {@link #start}. */
    @Override
    public void setSeed(long seed) {
        nextSeed = seed;
    }

    /** The seed of the present run. */
    @Override
    public long seed() {
        return runSeed;
    }

    public Scenario scenario() {
        return scenario;
    }

    /** In the order of the rig. */
    public SimulatedScanner scanner(int index) {
        return scanners.get(index);
    }

    /** The bodies on the floor at the latest tick. */
    public List<Body> bodies() {
        if (bodies == null) {
            bodies = crowd == null ? List.of() : crowd.bodies();
        }
        return bodies;
    }

    /**
     * The {@link #bodies} in a field whose origin is the lower left corner of the box round the floor. From the first
     * call on, this one field is filled anew at every tick of every run.
     */
    public Continuous2D field() {
        if (field == null) {
            field = new BodyField(scenario.site());
            field.fill(bodies());
        }
        return field;
    }

    public CrowdFigures figures() {
        return crowd().figures()
                .withDensity(bodyTicks
                        / (crowd().tick() + 1.0)
                        / scenario.site().floor().getArea());
    }

    /** For the rest of this run, an exhibit's attraction is its own times a factor, up to 1. */
    public void attract(String exhibit, double factor) {
        crowd().attract(exhibit, factor);
    }

    /** Lets a large crowd plan its steps on all processors, and not on one. The result is the same. */
    public void useAllProcessors() {
        threads = Runtime.getRuntime().availableProcessors();
        if (crowd != null) {
            crowd.useThreads(threads);
        }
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
        finish();
    }

    private Population crowd() {
        if (crowd == null) {
            Consumer<Pair> pairs = pair -> listeners.forEach(listener -> listener.pair(pair));
            Playback playback = scenario.playback();
            crowd = playback == null
                    ? new Crowd(scenario, crowdSeed, pairs)
                    : new Reenactment(playback, crowdSeed, pairs);
            crowd.useThreads(threads);
        }
        return crowd;
    }

    /**
     * A tick is made half a tick early, so that each scan sees the nearest. The one at the very end only closes the
     * schedule, which a repeating steppable would keep going.
     */
    private void tick() {
        Population population = crowd();
        long tick = population.tick() + 1;
        if (tick == ticks) {
            kill();
            return;
        }
        tellTruth();
        population.step();
        bodyTicks += population.size();
        showBodies();
        schedule.scheduleOnce(Ticks.seconds(tick + 1) - (tick + 1 == ticks ? 0 : Ticks.SECONDS / 2), CROWD, ticker);
    }

    private void showBodies() {
        bodies = null;
        if (field != null) {
            field.fill(bodies());
        }
    }

    private void tellTruth() {
        long tick = crowd().tick();
        if (tick >= 0 && !listeners.isEmpty()) {
            IntHashSet visible = new IntHashSet();
            seen.stream().forEach(index -> visible.add(bodies().get(index).id()));
            List<Interest> interests = crowd().interests();
            listeners.forEach(listener -> listener.truth(tick, bodies(), interests, visible::contains));
        }
        seen.clear();
    }

    /** The sweeps of one scanner, each of which schedules the next. */
    private final class Sweeps implements Steppable {
        private final SimulatedScanner scanner;
        private long sweeps;
        private double time;

        Sweeps(SimulatedScanner scanner) {
            this.scanner = scanner;
        }

        /** Scans stop short of the last tick's end, where the tracker would take them for a further tick. */
        void scheduleNext() {
            time = scanner.timeOf(sweeps++);
            if (Ticks.nearest(time) < ticks) {
                schedule.scheduleOnce(time, SCANNERS, this);
            }
        }

        @Override
        public void step(SimState state) {
            scanner.scan(time, bodies(), Ticks.seconds(crowd().tick()), seen)
                    .ifPresent(scan -> listeners.forEach(listener -> {
                        listener.scan(scan);
                        listener.labelled(scan, () -> scanner.labels(scan, bodies()));
                    }));
            scheduleNext();
        }
    }
}
