package org.footfall.app.studio;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.Bounds;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.io.YamlEdit;
import org.footfall.report.Findings;
import org.footfall.report.Table;
import org.footfall.scenario.Scenario;
import org.footfall.study.batch.Effort;
import org.footfall.study.batch.Outcome;
import org.footfall.study.batch.Seeds;
import org.footfall.study.optimize.Optimization;
import org.footfall.study.sweep.Comparison;

/** A comparison and an optimisation, at most one of each at a time. Each works on copies, so that editing may go on. */
final class Studies implements AutoCloseable {
    private static final String RESULTS = "results";
    private static final Bounds SEEDS = new Bounds(2, 1000);

    enum Study {
        COMPARE,
        OPTIMISE
    }

    /** The draft against the saved scenario {@code other}. */
    record Comparing(Draft draft, String other, int seeds, boolean tracked) {}

    /** {@code brief} has the keys of an optimisation's file, less those that can name another file. */
    record Optimising(Draft draft, Map<String, Object> brief) {}

    /** {@code file} is the draft's. The plans, which {@code names} name, are the rival and then the design. */
    record Result(
            String file,
            boolean placesScanners,
            String report,
            String about,
            List<Findings.Passage> passages,
            List<Table> tables,
            List<String> names,
            List<Object> plans) {}

    private final Project project;
    private final Map<Study, BackgroundJob> jobs = new ConcurrentHashMap<>();

    Studies(Project project) {
        this.project = project;
    }

    Optional<BackgroundJob> job(Study study) {
        return Optional.ofNullable(jobs.get(study));
    }

    void compare(Comparing request) {
        SEEDS.check("Runs of each", request.seeds);
        Path other = project.file(request.other);
        Scenario rival = project.read(Yaml.read(other), other);
        Scenario own = request.draft.read(project);
        if (request.tracked && (rival.rig() == null || own.rig() == null)) {
            throw new InputException("Tracking", "it can be compared only if both plans have scanners");
        }
        List<String> names = List.of(
                request.other.equals(request.draft.file()) ? "As last saved" : FilenameUtils.getName(request.other),
                "This plan");
        start(Study.COMPARE, request.draft, (folder, effort) -> {
            List<Path> plans =
                    List.of(copy(rival, folder.resolve("other.yaml")), copy(own, folder.resolve("plan.yaml")));
            return result(
                    Comparison.run(
                            plans, names, Seeds.first(request.seeds), request.tracked, folder.resolve(RESULTS), effort),
                    request.draft,
                    false,
                    names,
                    plans);
        });
    }

    void optimise(Optimising request) {
        Setting asked = Yaml.of(Path.of("The search"), request.brief);
        asked.allowKeys("goal", "runs", "seeds", "exhibits", "clearance", "scanners", "target");
        boolean placesScanners = asked.get("scanners").allowKeys("count").isGiven();
        Scenario own = request.draft.read(project);
        start(Study.OPTIMISE, request.draft, (folder, effort) -> {
            Path plan = copy(own, folder.resolve("plan.yaml"));
            Map<String, Object> brief = Json.map("scenario", plan.getFileName().toString());
            brief.putAll(request.brief);
            Path file = folder.resolve("optimize.yaml");
            Output.write(file, YamlEdit.merge("", brief));
            Path out = folder.resolve(RESULTS);
            return result(
                    Optimization.run(Yaml.read(file), out, effort),
                    request.draft,
                    placesScanners,
                    List.of(placesScanners ? "Evenly spaced" : "Before", "Optimised"),
                    List.of(out.resolve(Optimization.RIVAL), out.resolve(Optimization.SCENARIO)));
        });
    }

    /** One that is cancelled or refused leaves no folder. */
    private synchronized void start(Study study, Draft draft, BiFunction<Path, Effort, Optional<Result>> work) {
        if (job(study).filter(BackgroundJob::isWorking).isPresent()) {
            throw new InputException("Another is at work", "cancel it first");
        }
        Path folder = project.newRun(draft.baseName() + "-" + Text.label(study));
        Output.makeFolder(folder);
        BackgroundJob job = new BackgroundJob();
        jobs.put(study, job);
        job.start(Text.label(study), () -> {
            Optional<Result> result = Optional.empty();
            try {
                result = work.apply(folder, Effort.allCores().heardBy(job, notice -> {}));
                return result;
            } finally {
                if (result.isEmpty()) {
                    Output.discard(folder);
                }
            }
        });
    }

    private static Path copy(Scenario scenario, Path file) {
        Output.write(file, YamlEdit.merge("", scenario.resolved()));
        return file;
    }

    private Optional<Result> result(
            Outcome outcome, Draft draft, boolean placesScanners, List<String> names, List<Path> plans) {
        return Optional.ofNullable(outcome.findings())
                .map(found -> new Result(
                        draft.file(),
                        placesScanners,
                        project.name(outcome.page()),
                        found.about(),
                        found.passages(),
                        found.tables(),
                        names,
                        plans.stream()
                                .map(plan ->
                                        Objects.requireNonNull(Yaml.read(plan).plain()))
                                .toList()));
    }

    @Override
    public void close() {
        jobs.values().forEach(BackgroundJob::stopAndWait);
    }
}
