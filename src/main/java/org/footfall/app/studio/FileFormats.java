package org.footfall.app.studio;

import java.util.List;
import java.util.stream.Stream;
import org.footfall.io.FileFormat;
import org.footfall.run.Model;
import org.footfall.site.RigKeys;
import org.footfall.site.ScannerModel;
import org.footfall.study.optimize.OptimizationKeys;
import org.footfall.study.papers.Experiment;
import org.footfall.study.papers.SceneKeys;
import org.footfall.study.validation.ValidationKeys;

/** Every kind of file that users write. {@code schemas/} and the manual's page of keys are generated from this list. */
final class FileFormats {
    public static final List<FileFormat> ALL = Stream.of(
                    List.of(
                            new FileFormat("scenario", ValidationKeys.FILE),
                            new FileFormat("rig", RigKeys.FILE),
                            new FileFormat("scanner-model", ScannerModel.KEYS),
                            new FileFormat("model", Model.KEYS),
                            new FileFormat("scenes", SceneKeys.FILE)),
                    Experiment.FORMATS,
                    List.of(new FileFormat("optimization", OptimizationKeys.FILE)))
            .flatMap(List::stream)
            .toList();

    private FileFormats() {}
}
