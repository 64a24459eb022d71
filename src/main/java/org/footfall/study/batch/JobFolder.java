package org.footfall.study.batch;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.run.Footfall;

/** Where a job's runs are. A run is made under a name of its own and then renamed, so one that is there is whole. */
public record JobFolder(String root) implements Serializable {
    public static final String FILE = "job.json";
    private static final int FORMAT = 1;
    private static final String WORK = ".work";
    private static final String FAILURES = "failures";

    /** Claims a new or empty folder, or opens one that holds the same definition from the same version. */
    static JobFolder open(Path out, Map<String, Object> definition) {
        Path file = out.resolve(FILE);
        Map<String, Object> wanted = Json.map("format", FORMAT, "version", Footfall.version());
        wanted.putAll(definition);
        // A shard that started a moment ago may have only a draft there.
        if (Files.exists(out) && holdsOtherFiles(out) && !Files.exists(file)) {
            throw new InputException(
                    out, "this exists and holds no job; nothing is overwritten, so choose another --out");
        }
        if (!Files.exists(file)) {
            Output.makeFolder(out);
            Output.write(file, Json.pretty(wanted));
        }
        Setting stored = Yaml.read(file);
        stored.checkFormat(FORMAT);
        String version = stored.get("version").text();
        if (!version.equals(Footfall.version())) {
            throw new InputException(
                    out,
                    "this holds runs of footfall " + version + ", which must not be mixed with those of "
                            + Footfall.version() + "; go on with that version, or choose another --out");
        }
        Json.firstDifference(file, wanted).ifPresent(place -> {
            throw new InputException(
                    out,
                    "this holds the runs of another definition, which differs at '" + place
                            + "'; choose another --out");
        });
        return new JobFolder(out.toAbsolutePath().toString());
    }

    private static boolean holdsOtherFiles(Path folder) {
        String[] names = folder.toFile().list((in, name) -> !name.startsWith("." + FILE));
        return names == null || names.length > 0;
    }

    public Path of(Task task) {
        return Path.of(root, task.name());
    }

    public boolean isFinished(Task task) {
        return Files.isDirectory(of(task));
    }

    /** Why a run failed, if it did. */
    public Optional<String> failure(Task task) {
        return Optional.of(failureFile(task))
                .filter(file -> !isFinished(task) && Files.exists(file))
                .map(file -> Yaml.read(file).get("cause").text());
    }

    boolean isSettled(Task task) {
        return isFinished(task) || Files.exists(failureFile(task));
    }

    private Path failureFile(Task task) {
        return Path.of(root, FAILURES, of(task).getFileName() + ".json");
    }

    private Path drafts(Task task) {
        return Path.of(root, WORK, String.valueOf(of(task).getFileName()));
    }

    /** Forgets an earlier try. */
    void reset(Task task) {
        Output.discard(drafts(task));
        Output.discard(failureFile(task));
    }

    void tidy() {
        Output.discard(Path.of(root, WORK));
        Path.of(root, FAILURES).toFile().delete();
    }

    /** Runs a task unless it is finished. Its failure is noted; a failure to write is thrown, since the rest would fail too. */
    void attempt(Task task) {
        if (!Files.exists(Path.of(root, FILE))) {
            throw Output.unwritable(
                    Path.of(root),
                    new IOException(
                            "this machine does not see the job's folder; --out must be on a shared file system"));
        }
        if (isFinished(task)) {
            return;
        }
        Path draft = drafts(task).resolve(UUID.randomUUID().toString());
        try {
            Output.makeFolder(draft);
            task.run(draft);
            keep(draft, task);
        } catch (UncheckedIOException e) {
            if (!isFinished(task)) {
                throw e;
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            if (!Thread.currentThread().isInterrupted()) {
                Output.makeFolder(Path.of(root, FAILURES));
                Output.write(
                        failureFile(task),
                        Json.pretty(Json.map(
                                "run",
                                task.name(),
                                "cause",
                                e instanceof InputException ? e.getMessage() : e.toString())));
            }
        } finally {
            Output.discard(draft);
        }
    }

    private void keep(Path draft, Task task) {
        try {
            if (!Thread.currentThread().isInterrupted()) {
                Files.createDirectories(of(task).resolveSibling("."));
                Files.move(draft, of(task), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw Output.unwritable(of(task), e);
        }
    }
}
