package org.footfall.sensor.emulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.footfall.io.InputException;
import org.footfall.io.Output;
import org.footfall.io.Threads;
import org.footfall.math.Plane;
import org.footfall.run.Footfall;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.run.Simulation;
import org.footfall.scan.Scan;
import org.footfall.scenario.Scenario;
import org.footfall.site.Address;
import org.footfall.site.Rig;
import org.footfall.site.RigFile;
import org.footfall.site.Scanner;
import org.footfall.site.ScannerModel;
import org.jspecify.annotations.Nullable;

/** Serves each scanner of a scenario on a port of its own, and writes the truth. The crowd starts when clients are listening. */
public final class Emulator implements AutoCloseable {
    public static final String RIG = "rig.yaml";

    /** The first client waits this long for the other ports to get theirs. */
    private static final long MILLIS_FOR_ALL = 2000;

    /** A fast run starts at real speed, so that clients can set their clocks. */
    private static final double SECONDS_AT_REAL_SPEED = 0.5;

    /** Each device's clock wraps early in a run, at a time of its own, so that clients have to cope with that. */
    private static final double FIRST_WRAP = 20;

    private static final int MOST_BEAMS = 8000;
    private static final int MOST_STEP = 6;

    /**
     * How to serve.
     *
     * @param speed simulated seconds for each real one, as far as the simulator and the clients keep up
     * @param protocol for all scanners; else that of a scanner's {@code device}, or its maker's
     * @param firstPort for the first scanner, with the others after it; else that of a {@code device} on loopback, or any
     */
    public record Options(
            double speed,
            Address.@Nullable Protocol protocol,
            @Nullable Integer firstPort) {}

    private final Scenario scenario;
    private final double speed;
    private final List<Port> ports = new ArrayList<>();
    private final Rig rig;

    /** Opens the ports. */
    public Emulator(Scenario scenario, Options options) {
        this.scenario = scenario;
        speed = options.speed;
        Rig simulated = scenario.rig();
        if (simulated == null) {
            throw new InputException(scenario.name(), "this scenario has no rig, so there is nothing to emulate");
        }
        try {
            simulated.scanners().forEach(scanner -> ports.add(open(scanner, options)));
        } catch (InputException e) {
            close();
            throw e;
        }
        rig = new Rig(
                IntStream.range(0, ports.size())
                        .mapToObj(k -> simulated
                                .scanners()
                                .get(k)
                                .attachedTo(ports.get(k).address()))
                        .toList(),
                simulated.errors());
    }

    private Port open(Scanner scanner, Options options) {
        ScannerModel model = Objects.requireNonNull(scanner.model());
        Address device = scanner.device();
        Address.Protocol protocol =
                options.protocol != null ? options.protocol : device != null ? device.protocol() : makers(model);
        String place = "scanner '" + scanner.id() + "'";
        if (protocol == Address.Protocol.RPLIDAR && speed != 1) {
            throw new InputException(place, "an RPLIDAR sends no time, so it can only be emulated at speed 1");
        }
        double steps = Plane.TURN / model.step();
        if (model.beams() > MOST_BEAMS
                || Math.toDegrees(model.step()) > MOST_STEP
                || (protocol == Address.Protocol.SCIP && Math.abs(steps - Math.rint(steps)) > 0.01)) {
            throw new InputException(
                    place,
                    protocol.scheme() + " cannot carry this model; it may have up to " + MOST_BEAMS + " beams of up to "
                            + MOST_STEP + " degrees, and for scip a whole number of steps in a turn");
        }
        boolean onLoopback = device != null
                && !device.serial()
                && List.of("127.0.0.1", "localhost").contains(device.place());
        int number = options.firstPort != null
                ? options.firstPort + ports.size()
                : device != null && onLoopback ? device.number() : 0;
        return new Port(protocol, model, number, -FIRST_WRAP - ports.size());
    }

    private static Address.Protocol makers(ScannerModel model) {
        return model.name().contains("RPLIDAR")
                ? Address.Protocol.RPLIDAR
                : model.name().startsWith("SICK") ? Address.Protocol.COLA_B : Address.Protocol.SCIP;
    }

    /** The scenario's rig, with each scanner's address here. */
    public Rig rig() {
        return rig;
    }

    /** The same as a rig file. */
    public String rigFile() {
        return RigFile.withDevices(scenario.resolved(), rig);
    }

    /** Runs the scenario once. The folder gets the truth and the rig, and {@code ready} is called when it has the rig. */
    public RunFolder serve(long seed, RunOptions options, Runnable ready) {
        Simulation simulation = new Simulation(scenario, seed);
        simulation.listen(new Simulation.Listener() {
            private long start;

            @Override
            public void scan(Scan scan) {
                if (start == 0) {
                    Output.write(options.out().resolve(RIG), rigFile());
                    ready.run();
                    awaitClients(options.progress());
                    start = System.nanoTime();
                }
                double swept = scan.timeOf(scan.ranges().length);
                double seconds =
                        Math.min(swept, SECONDS_AT_REAL_SPEED) + Math.max(0, swept - SECONDS_AT_REAL_SPEED) / speed;
                Threads.await(() -> ports.get(scan.scanner()).send(scan, start + (long) (1e9 * seconds)));
            }
        });
        return Footfall.simulateTruth(simulation, options);
    }

    private void awaitClients(RunOptions.Progress progress) {
        long waited = 0;
        while (waited < MILLIS_FOR_ALL
                && !ports.stream().allMatch(Port::isWanted)
                && progress.reached(0, scenario.duration())
                && !Thread.currentThread().isInterrupted()) {
            Threads.await(() -> Thread.sleep(10));
            waited = ports.stream().anyMatch(Port::isWanted) ? waited + 10 : 0;
        }
    }

    @Override
    public void close() {
        ports.stream()
                .map(port -> Threads.start("closing", port::close))
                .toList()
                .forEach(thread -> Threads.await(thread::join));
    }
}
