package org.footfall.app.studio;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.Bounds;
import org.footfall.io.InputException;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.io.Threads;
import org.footfall.io.Yaml;
import org.footfall.report.Report;
import org.footfall.report.Summary;
import org.footfall.run.Footfall;
import org.footfall.run.Manifest;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.run.Simulation;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** The one run that the studio shows: a simulation, or a live run from the moment that a device of the saved rig answers. */
final class Runs implements AutoCloseable {
    private static final Bounds SPEED = new Bounds(0, 1e6);
    private static final long MILLIS_BETWEEN_LOOKS = 10;

    /** {@code speed} is simulated seconds for each real one, and 0 pauses. */
    record Start(Draft draft, long seed, double speed) {}

    record Result(String report, List<Summary.Row> summary) {}

    /** What a page needs once. The scenario is the run's own, whatever has been edited since. */
    record Heading(
            String title,
            boolean live,
            boolean simulated,
            String file,
            @Nullable Object scenario) {}

    /** {@code waiting} says that the studio is looking out for the rig's devices. */
    record State(
            boolean waiting,
            @Nullable String id,
            @Nullable Heading heading,
            BackgroundJob.@Nullable Status status,
            double speed,
            Feed.@Nullable Moment moment,
            @Nullable List<Feed.Sample> history) {}

    private record Shown(String id, Heading heading, BackgroundJob job, Feed feed) {}

    private final Project project;
    private volatile @Nullable Shown shown;
    private volatile @Nullable BackgroundJob lookout;
    private volatile double speed = 1;

    Runs(Project project) {
        this.project = project;
    }

    /** Leaves out what the page says that it has. */
    State state(@Nullable String knownId, long knownTick, int person) {
        Shown run = shown;
        if (run == null) {
            return new State(isWaiting(), null, null, null, speed, null, null);
        }
        boolean known = run.id.equals(knownId);
        Feed.Moment moment = run.feed.latest();
        return new State(
                isWaiting(),
                run.id,
                known ? null : run.heading,
                run.job.status(),
                speed,
                known && moment != null && moment.tick() == knownTick ? null : moment,
                known ? run.feed.history(person) : null);
    }

    boolean isWaiting() {
        BackgroundJob job = lookout;
        return job != null && job.isWorking() && !job.isStopped();
    }

    private boolean isLive() {
        Shown run = shown;
        return run != null && run.heading.live && run.job.isWorking();
    }

    void setSpeed(double value) {
        SPEED.check("speed", value);
        speed = value;
    }

    void stop() {
        Optional.ofNullable(shown).ifPresent(run -> run.job.stop());
    }

    /** Never contacts a device, whatever the draft names. A run that is stopped leaves no folder. */
    void simulate(Start start) {
        Scenario scenario = start.draft.read(project);
        Simulation simulation = new Simulation(scenario, start.seed);
        Feed feed = new Feed(scenario.rig() != null);
        BackgroundJob job = new BackgroundJob();
        simulation.listen(feed);
        setSpeed(start.speed);
        Heading heading = new Heading(
                "Simulated: " + scenario.name() + ", seed " + start.seed,
                false,
                true,
                start.draft.file(),
                scenario.resolved());
        Path out;
        synchronized (this) {
            if (isLive()) {
                throw new InputException("A live run is going on", "end it before you simulate");
            }
            out = project.newRun(start.draft.baseName());
            Output.makeFolder(out);
            show(heading, job, feed);
        }
        scenario.notices().forEach(job::notice);
        job.start("run", () -> {
            RunFolder folder = Footfall.simulate(
                    simulation, RunOptions.into(out).withObserver(feed).with(paced(job)));
            if (folder.manifest().complete()) {
                return Optional.of(report(folder));
            }
            Output.discard(out);
            return Optional.empty();
        });
    }

    private synchronized void show(Heading heading, BackgroundJob job, Feed feed) {
        stop();
        shown = new Shown(UUID.randomUUID().toString(), heading, job, feed);
    }

    /** Holds a simulation to the chosen speed. Time that it loses is not made up. */
    private RunOptions.Progress paced(BackgroundJob job) {
        return new RunOptions.Progress() {
            private double allowed;
            private long looked = System.nanoTime();

            @Override
            public boolean reached(double seconds, double total) {
                while (!job.isStopped()) {
                    long now = System.nanoTime();
                    allowed = Math.min(allowed + speed * (now - looked) / 1e9, seconds + speed * Ticks.SECONDS);
                    looked = now;
                    if (allowed >= seconds && speed > 0) {
                        break;
                    }
                    Threads.await(() -> Thread.sleep(MILLIS_BETWEEN_LOOKS));
                }
                return job.reached(seconds, total);
            }
        };
    }

    private Result report(RunFolder folder) {
        return new Result(
                project.name(folder.path().resolve(Report.FILE)),
                Report.write(folder).summary());
    }

    /** Looks out for the devices of a scenario as it is on disk, if it has any. A live run goes on undisturbed. */
    void watch(String name) {
        if (isLive()) {
            return;
        }
        BackgroundJob job = new BackgroundJob();
        BackgroundJob earlier = lookout;
        Optional.ofNullable(earlier).ifPresent(BackgroundJob::stop);
        lookout = null;
        Path file = project.file(name);
        Scenario scenario = withDevices(file).orElse(null);
        if (scenario == null) {
            return;
        }
        RunOptions options = RunOptions.into(project.newRun(FilenameUtils.getBaseName(name) + "-live"));
        Feed feed = new Feed(true) {
            @Override
            public void started(Manifest run) {
                lookout = null;
                run.notices().forEach(job::notice);
                show(new Heading(run.title(), true, run.cameFromSimulation(), name, run.scenario()), job, this);
            }
        };
        lookout = job;
        job.start("live", () -> {
            // A device takes one client at a time.
            Optional.ofNullable(earlier).ifPresent(BackgroundJob::stopAndWait);
            return Footfall.liveWhenAttached(
                            Objects.requireNonNull(scenario.rig()),
                            scenario,
                            scenario.duration(),
                            options.withObserver(feed).withNotices(job::notice).with(job))
                    .map(this::report);
        });
    }

    private Optional<Scenario> withDevices(Path file) {
        try {
            Setting root = project.admit(Yaml.read(file));
            return root.get("rig").isGiven() && Rig.read(root.get("rig")).hasDevices()
                    ? Optional.of(project.read(Yaml.read(file), file))
                    : Optional.empty();
        } catch (InputException toldByCheck) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        Optional.ofNullable(lookout).ifPresent(BackgroundJob::stopAndWait);
        Optional.ofNullable(shown).ifPresent(run -> run.job.stopAndWait());
    }
}
