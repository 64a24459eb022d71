package org.footfall.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.footfall.analysis.visits.Visits;
import org.footfall.evaluation.Metrics;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.site.SiteReader;
import org.jspecify.annotations.Nullable;

/** The files of one run. */
public final class RunFolder {
    public static final String TRUTH = "truth";

    /** Pairs and interest as perception finds them on the true tracks. */
    public static final String ON_TRUE_TRACKS = "on-true-tracks";

    /** The tracks as they were known at each moment, before smoothing and joining. */
    public static final String CAUSAL = "causal";

    private final Path path;

    public RunFolder(Path path) {
        this.path = path;
    }

    public Path path() {
        return path;
    }

    /** Claims a new or empty folder, and marks the run in it as incomplete. */
    static RunFolder create(RunOptions options, Manifest manifest) {
        Path path = options.out();
        checkFree(path);
        try {
            Files.createDirectories(path);
            // Of two runs that start at once in one folder, only one can make this file.
            Files.writeString(path.resolve(Manifest.FILE), Json.pretty(manifest), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new InputException(path, "cannot write a run here: " + InputException.describe(e));
        }
        Optional.ofNullable(options.observer()).ifPresent(observer -> observer.started(manifest));
        return new RunFolder(path);
    }

    public static void checkFree(Path path) {
        try {
            if (Files.exists(path) && !(Files.isDirectory(path) && PathUtils.isEmptyDirectory(path))) {
                throw new InputException(
                        path,
                        "this exists and is not an empty folder; nothing is overwritten, so choose another --out");
            }
        } catch (IOException e) {
            throw new InputException(path, InputException.describe(e));
        }
    }

    Path makeFolder(String name) {
        try {
            return Files.createDirectory(path.resolve(name));
        } catch (IOException e) {
            throw Output.unwritable(path.resolve(name), e);
        }
    }

    RunFolder finish(Manifest ended, RunOptions options, @Nullable Metrics metrics) {
        Observer observer = options.observer();
        if (metrics != null) {
            Output.write(path.resolve(Metrics.FILE), Json.pretty(metrics));
        }
        Output.write(
                path.resolve(Manifest.FILE),
                Json.pretty(ended.withNotices(observer == null ? List.of() : observer.finished())));
        return this;
    }

    public Manifest manifest() {
        Path file = path.resolve(Manifest.FILE);
        Yaml.read(file).checkFormat(Manifest.FORMAT);
        return Json.read(file, Manifest.class);
    }

    public Optional<Metrics> metrics() {
        return file(Metrics.FILE).map(file -> Json.readStored(file, Metrics.class, Metrics.FORMAT));
    }

    public Optional<Visits> visits() {
        return file(Visits.FILE).map(file -> Json.readStored(file, Visits.class, Visits.FORMAT));
    }

    /** The rig that a simulated run's scans came from. */
    public Optional<Rig> rig() {
        Manifest manifest = manifest();
        return manifest.input() != Manifest.Input.SIMULATED
                        || manifest.scanners().isEmpty()
                ? Optional.empty()
                : Optional.of(Rig.read(
                        Yaml.read(path.resolve(Manifest.FILE)).get("scenario").get("rig")));
    }

    public Optional<Site> site() {
        return Optional.of(Yaml.read(path.resolve(Manifest.FILE)).get("scenario"))
                .filter(Setting::isGiven)
                .map(SiteReader::read);
    }

    /** One of the run's files, if it has it. */
    public Optional<Path> file(String first, String... more) {
        return Optional.of(path.resolve(Path.of(first, more))).filter(Files::exists);
    }
}
