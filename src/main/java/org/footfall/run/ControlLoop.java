package org.footfall.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.footfall.control.Controller;
import org.footfall.io.CsvWriter;
import org.footfall.io.InputException;
import org.footfall.perception.CausalListener;
import org.footfall.track.Frame;
import org.footfall.track.Outlook;
import org.footfall.track.Ticks;

/** Passes perception's causal results to a controller, and its factors to the crowd and to {@code control.csv}. */
final class ControlLoop implements CausalListener, AutoCloseable {
    private final Simulation simulation;
    private final Controller controller;
    private final CsvWriter csv;
    private final Map<String, Double> factors = new HashMap<>();
    private Frame latest = new Frame(0, List.of());

    ControlLoop(Simulation simulation, Controller controller, Path folder) {
        this.simulation = simulation;
        this.controller = controller;
        simulation.scenario().attractions().forEach(exhibit -> factors.put(exhibit.id(), 1.0));
        csv = new CsvWriter(folder.resolve("control.csv"), List.of("time", "exhibit", "factor"));
    }

    @Override
    public void tracks(Frame frame) {
        latest = frame;
    }

    @Override
    public void interest(long tick, List<Outlook> outlooks) {
        if (tick % Ticks.PER_SECOND != 0) {
            return;
        }
        new TreeMap<>(controller.steer(simulation.scenario().site(), latest, outlooks)).forEach((exhibit, factor) -> {
            if (!factors.containsKey(exhibit) || !(factor >= 0)) {
                throw new InputException(
                        "controller " + controller.getClass().getSimpleName(),
                        "it gave '" + exhibit + "' the factor " + factor
                                + "; an exhibit's id and 0 or more are needed");
            }
            if (!factor.equals(factors.put(exhibit, factor))) {
                simulation.attract(exhibit, factor);
                csv.row()
                        .decimal(Ticks.seconds(tick), 1)
                        .text(exhibit)
                        .decimal(factor, 3)
                        .end();
            }
        });
    }

    @Override
    public void close() {
        csv.close();
    }
}
