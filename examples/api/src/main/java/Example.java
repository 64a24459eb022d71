import java.nio.file.Path;
import java.util.List;
import org.footfall.report.Report;
import org.footfall.run.Footfall;
import org.footfall.run.Observer;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.run.Simulation;
import org.footfall.scenario.Scenario;
import org.footfall.track.Outlook;

/** The manual's examples. Run it in a folder that has {@code scenarios/}. */
public final class Example {
    private Example() {}

    public static void main(String[] arguments) {
        Scenario scenario = Scenario.load(Path.of("scenarios/museum.yaml"), "duration=60");
        RunFolder run = Footfall.simulate(scenario, 1, RunOptions.into(Path.of("runs/museum")));
        System.out.println(run.metrics().orElseThrow().tracking().mota());
        Report.write(run);

        RunOptions options = RunOptions.into(Path.of("runs/watched")).withObserver(new Observer() {
            @Override
            public void interest(long tick, List<Outlook> outlooks) {
                outlooks.forEach(outlook -> System.out.println(outlook.shares()));
            }
        });
        Footfall.simulate(scenario, 1, options);

        Simulation simulation = new Simulation(scenario, 1);
        simulation.schedule.scheduleRepeating(
                0,
                Simulation.AFTER_CROWD,
                state -> System.out.println(simulation.bodies().size()),
                10);
        simulation.run(time -> true); // or Footfall.simulate(simulation, options), for a run folder
    }
}
