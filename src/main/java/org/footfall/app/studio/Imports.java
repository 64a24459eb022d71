package org.footfall.app.studio;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.plan.Choices;
import org.footfall.plan.PlanImport;
import org.footfall.plan.Role;
import org.footfall.plan.Unit;
import org.jspecify.annotations.Nullable;

/** Turns an uploaded plan into a document that is not saved yet. */
final class Imports {
    /**
     * A plan, with the image that a ROS map names.
     *
     * @param units empty to believe the file
     * @param layers the role of each layer that the user picked
     */
    record Upload(Map<String, byte[]> files, String units, Map<String, String> layers) {}

    /** A document, or else the problem that other choices may settle. */
    record Result(
            List<String> layers,
            Documents.@Nullable Document document,
            @Nullable String summary,
            List<String> notices,
            @Nullable String problem) {}

    private final Project project;
    private final Documents documents;

    Imports(Project project, Documents documents) {
        this.project = project;
        this.documents = documents;
    }

    Result read(Upload upload) {
        Path scratch = project.root().resolve(".import-" + UUID.randomUUID());
        Output.makeFolder(scratch);
        List<String> layers = List.of();
        try {
            Path plan = unpack(upload.files, scratch);
            layers = PlanImport.layers(plan);
            PlanImport imported = PlanImport.read(plan, choices(upload));
            Path file = project.file(FilenameUtils.getBaseName(plan.toString()) + ".yaml");
            return new Result(
                    layers,
                    documents.document(file, Documents.NONE, imported.yaml().getBytes(StandardCharsets.UTF_8)),
                    imported.summary(),
                    imported.notices(),
                    null);
        } catch (InputException e) {
            return new Result(
                    layers,
                    null,
                    null,
                    List.of(),
                    String.valueOf(e.getMessage()).replace(scratch + File.separator, ""));
        } finally {
            Output.discard(scratch);
        }
    }

    /** Gives the plan among the files. A map is made to look for its image among them, whatever folder it names. */
    private Path unpack(Map<String, byte[]> files, Path scratch) {
        files.forEach((name, bytes) -> Output.write(in(scratch, name), bytes));
        Path plan = in(
                scratch,
                files.keySet().stream()
                        .max(Comparator.comparing(name -> PlanImport.EXTENSIONS.contains(
                                FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT))))
                        .orElseThrow(() -> new InputException("The import", "choose a file")));
        if (Project.isYaml(plan)) {
            Setting map = Yaml.read(plan);
            Setting image = map.get("image");
            if (image.isGiven()) {
                Path beside = in(scratch, image.text());
                if (!Files.exists(beside)) {
                    throw new InputException(plan, "choose its image " + beside.getFileName() + " together with it");
                }
                image.defaultTo(beside.toString());
                Output.write(plan, Json.compact(Objects.requireNonNull(map.plain())));
            }
        }
        return plan;
    }

    private Path in(Path scratch, String name) {
        Path file = project.file(project.name(scratch) + "/" + name.replaceAll("(?s).*[/\\\\]", ""));
        if (!scratch.equals(file.getParent())) {
            throw new InputException(name, "not a file name");
        }
        return file;
    }

    private static Choices choices(Upload upload) {
        return new Choices(
                upload.units.isEmpty() ? null : constant(Unit.class, upload.units),
                upload.layers.keySet().stream()
                        .collect(Collectors.groupingBy(
                                layer -> constant(Role.class, upload.layers.getOrDefault(layer, "")))));
    }

    private static <E extends Enum<E>> E constant(Class<E> type, String label) {
        return Text.constant(type, label)
                .orElseThrow(() -> new InputException("The import", Text.unknown("choice", label, Text.labels(type))));
    }
}
