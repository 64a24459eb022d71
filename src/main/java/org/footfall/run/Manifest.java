package org.footfall.run;

import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.footfall.io.Text;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code run.json}.
 *
 * @param version of footfall
 * @param simulatedScans true for a recording of a simulation, and for a live run on an emulator
 * @param source the file that real input came from
 * @param start the wall-clock time of the first real scan
 * @param duration seconds of input that were processed
 * @param side of the square that the law for strangers assumed, in metres
 * @param scanners where they stood
 * @param scenario resolved, so that it runs again as it is
 */
public record Manifest(
        int format,
        String version,
        Input input,
        @Nullable Boolean simulatedScans,
        String name,
        @Nullable String source,
        @Nullable Long seed,
        @Nullable String start,
        boolean complete,
        double duration,
        List<String> notices,
        Model model,
        double side,
        List<Pose> scanners,
        @Nullable Hardware hardware,
        @Nullable Object scenario) {

    public static final String FILE = "run.json";
    static final int FORMAT = 1;

    /** Where a run's data came from. */
    public enum Input {
        SIMULATED,
        RECORDING,
        LIVE,
        TRACKS,
        DETECTIONS;

        @JsonValue
        public String label() {
            return Text.label(this);
        }
    }

    /** A scanner's place, and its heading in degrees. */
    public record Pose(String id, double x, double y, double heading) {}

    private static Manifest begun(
            Input input,
            String name,
            @Nullable Path source,
            @Nullable Long seed,
            boolean simulatedScans,
            @Nullable Scenario scenario,
            Setup setup) {
        return new Manifest(
                FORMAT,
                Footfall.version(),
                input,
                simulatedScans ? true : null,
                name,
                source == null ? null : source.toString(),
                seed,
                null,
                false,
                0,
                List.of(),
                setup.options().model(),
                setup.side(),
                List.of(),
                null,
                scenario == null ? null : scenario.resolved());
    }

    static Manifest simulated(Scenario scenario, long seed, Setup setup) {
        return begun(Input.SIMULATED, scenario.name(), null, seed, false, scenario, setup);
    }

    static Manifest live(@Nullable Scenario scenario, Setup setup, boolean emulated) {
        return begun(
                Input.LIVE, scenario == null ? "scanners" : scenario.name(), null, null, emulated, scenario, setup);
    }

    static Manifest of(Input input, Path source, boolean simulatedScans, @Nullable Scenario scenario, Setup setup) {
        return begun(
                input,
                String.valueOf(source.toAbsolutePath().normalize().getFileName()),
                source,
                null,
                simulatedScans,
                scenario,
                setup);
    }

    /** The parts that change during a run. */
    private Manifest with(
            @Nullable String newStart,
            boolean whole,
            double seconds,
            List<String> allNotices,
            List<Pose> poses,
            @Nullable Hardware devices) {
        return new Manifest(
                format,
                version,
                input,
                simulatedScans,
                name,
                source,
                seed,
                newStart,
                whole,
                seconds,
                allNotices,
                model,
                side,
                poses,
                devices,
                scenario);
    }

    Manifest withRig(Rig rig) {
        List<Pose> poses = rig.scanners().stream()
                .map(scanner ->
                        new Pose(scanner.id(), scanner.at().x(), scanner.at().y(), Math.toDegrees(scanner.heading())))
                .toList();
        return with(start, complete, duration, notices, poses, hardware);
    }

    Manifest withStart(Instant first) {
        return with(first.toString(), complete, duration, notices, scanners, hardware);
    }

    Manifest withNotices(List<String> more) {
        return with(
                start,
                complete,
                duration,
                Stream.concat(notices.stream(), more.stream()).toList(),
                scanners,
                hardware);
    }

    /** For what must be read before all else. */
    Manifest withFirstNotices(List<String> first) {
        return with(start, complete, duration, first, scanners, hardware).withNotices(notices);
    }

    Manifest withHardware(Hardware devices) {
        return with(start, complete, duration, notices, scanners, devices);
    }

    Manifest ended(boolean whole, double seconds) {
        return with(start, whole, Math.round(seconds * 1000) / 1000.0, notices, scanners, hardware);
    }

    /** Whether its scans came from the simulator, by whatever way. */
    public boolean cameFromSimulation() {
        return input == Input.SIMULATED || Boolean.TRUE.equals(simulatedScans);
    }

    /** Says what the data is, so that simulated data never passes for real. */
    public String title() {
        return switch (input) {
            case SIMULATED -> "Simulated: " + name + ", seed " + seed;
            case RECORDING -> (cameFromSimulation() ? "Recording of simulated scans: " : "Recording: ") + name;
            case LIVE -> (cameFromSimulation() ? "Live on an emulator, with simulated scans: " : "Live: ") + name;
            case DETECTIONS -> "Detections from a file: " + name;
            case TRACKS -> "Tracks from a file: " + name;
        };
    }
}
