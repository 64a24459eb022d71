package org.footfall.study.papers;

import java.util.List;
import org.footfall.io.InputException;
import org.footfall.io.Setting;
import org.footfall.perception.coherence.Fit;
import org.footfall.perception.coherence.IndicatorHistograms;
import org.footfall.perception.coherence.PairModel;
import org.footfall.perception.coherence.Training;
import org.footfall.run.Model;

/** Fits a model of coherence to labelled scenes. */
public final class PairCalibration {
    private PairCalibration() {}

    /** The paper's least squares. Parameters that the labels say nothing about keep their published values. */
    public static Model paper(List<LabelledScene> scenes, Object source) {
        IndicatorHistograms seen = new IndicatorHistograms(PairModel.PAPER_SIDE);
        scenes.forEach(scene -> scene.parts().forEach(part -> seen.add(part.tracks(), part.labels())));
        if (seen.companions.distance().total() == 0) {
            throw new InputException(source, "no labelled pair is in the tracks together, so there is nothing to fit");
        }
        return Model.of(Fit.model(seen).orPublished());
    }

    /** The default method's regressions. */
    public static Model weights(List<LabelledScene> scenes, Object source) {
        Training training = new Training();
        for (LabelledScene scene : scenes) {
            training.add(
                    scene.parts().stream()
                            .map(part -> new Training.Lesson(
                                    part.tracks(), part.labels().keySet()))
                            .toList(),
                    scene.weight());
        }
        if (!training.isEnough()) {
            throw new InputException(
                    source, "fitting needs both labelled pairs and strangers who are near each other for 2 s");
        }
        return Model.of(training.fit());
    }

    /** Reads a file with a list of {@code scenes}. */
    public static List<LabelledScene> scenes(Setting root, Setting folder) {
        return LabelledScene.read(SceneKeys.FILE.read(root), folder);
    }
}
