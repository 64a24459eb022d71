package org.footfall.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.InputException;
import org.footfall.io.Output;
import org.footfall.io.Setting;
import org.footfall.run.Model;
import org.footfall.study.papers.Experiment;
import org.footfall.study.papers.LabelledScene;
import org.footfall.study.papers.PairCalibration;
import org.footfall.study.papers.SceneKeys;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pairs", description = "Fits a model of coherence to labelled tracks, and writes a file for --model.")
final class CalibratePairsCommand implements Runnable {
    @Mixin
    private Screen screen;

    @Parameters(
            paramLabel = "TRACKS|SCENES",
            description = "A track file, or a YAML file with a list of labelled scenes.")
    private Path file;

    @Option(names = "--labels", paramLabel = "PAIRS", description = "The true pairs of a track file.")
    private @Nullable Path labels;

    @Option(names = "--model", paramLabel = "paper|default", description = "The method to fit. Default: paper.")
    private Model.Method method = Model.Method.PAPER;

    @Option(
            names = "--set",
            paramLabel = "key.path=value",
            description = "Changes a key of the list of scenes, as in folder=my-data.")
    private List<String> changes = new ArrayList<>();

    @Option(names = "--out", paramLabel = "FILE", description = "The new model. Default: model.yaml.")
    private Path out = Path.of("model.yaml");

    @Mixin
    private ScaleOptions scale;

    @Override
    public void run() {
        Output.checkNew(out);
        List<LabelledScene> scenes = scenes();
        String model = (method == Model.Method.PAPER
                        ? PairCalibration.paper(scenes, file)
                        : PairCalibration.weights(scenes, file))
                .toYaml();
        Output.write(out, model);
        screen.say(model + "Model: " + out);
    }

    private List<LabelledScene> scenes() {
        if (labels != null) {
            return List.of(LabelledScene.of(file, scale.scale(), labels));
        }
        if (!FilenameUtils.isExtension(file.toString().toLowerCase(Locale.ROOT), "yaml", "yml", "json")) {
            throw new InputException(file, "tracks need their true pairs; add --labels PAIRS");
        }
        Setting root = Experiment.load(file, changes);
        return PairCalibration.scenes(root, root.get(SceneKeys.FOLDER));
    }
}
