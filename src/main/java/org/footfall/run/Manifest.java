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
        @Nullable Object scenario) {
    public static final String FILE = "run.json";
    static final int FORMAT = 1;

    /** Where a run's data came from. */
    public enum Input {
        SIMULATED,
        RECORDING,
        TRACKS;

        @JsonValue
        public String label() {
            return Text.label(this);
        }
    }

    /** A scanner's place, and its heading in degrees. */
    public record Pose(String id, double x, double y, double heading) {}

    static Manifest simulated(Scenario scenario, long seed, Model model, double side) {
        return new Manifest(
                FORMAT,
                Footfall.version(),
                Input.SIMULATED,
                scenario.name(),
                null,
                seed,
                null,
                false,
                0,
                List.of(),
                model,
                side,
                List.of(),
                scenario.resolved());
    }

    static Manifest of(Input input, Path source, @Nullable Scenario scenario, Model model, double side) {
        String name = String.valueOf(source.toAbsolutePath().normalize().getFileName());
        Object resolved = scenario == null ? null : scenario.resolved();
        return new Manifest(
                FORMAT,
                Footfall.version(),
                input,
                name,
                source.toString(),
                null,
                null,
                false,
                0,
                List.of(),
                model,
                side,
                List.of(),
                resolved);
    }

    Manifest withRig(Rig rig) {
        List<Pose> poses = rig.scanners().stream()
                .map(scanner ->
                        new Pose(scanner.id(), scanner.at().x(), scanner.at().y(), Math.toDegrees(scanner.heading())))
                .toList();
        return new Manifest(
                format, version, input, name, source, seed, start, complete, duration, notices, model, side, poses,
                scenario);
    }

    Manifest withStart(Instant first) {
        return new Manifest(
                format,
                version,
                input,
                name,
                source,
                seed,
                first.toString(),
                complete,
                duration,
                notices,
                model,
                side,
                scanners,
                scenario);
    }

    Manifest withNotices(List<String> more) {
        List<String> all = Stream.concat(notices.stream(), more.stream()).toList();
        return new Manifest(
                format, version, input, name, source, seed, start, complete, duration, all, model, side, scanners,
                scenario);
    }

    Manifest ended(boolean whole, double seconds) {
        return new Manifest(
                format,
                version,
                input,
                name,
                source,
                seed,
                start,
                whole,
                Math.round(seconds * 1000) / 1000.0,
                notices,
                model,
                side,
                scanners,
                scenario);
    }

    /** Says what the data is, so that simulated data never passes for real. */
    public String title() {
        return switch (input) {
            case SIMULATED -> "Simulated: " + name + ", seed " + seed;
            case RECORDING -> "Recording: " + name;
            case TRACKS -> "Tracks from a file: " + name;
        };
    }
}
