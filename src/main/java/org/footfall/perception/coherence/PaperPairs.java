package org.footfall.perception.coherence;

import java.util.List;
import java.util.function.Consumer;
import org.footfall.track.Frame;
import org.footfall.track.Pair;

/** The paper's method: its preprocessing, then its classifier. */
public final class PaperPairs implements PairFinder {
    private final PairClassifier classifier;
    private final Preprocessor preprocessor;

    public PaperPairs(PairModel.Laws laws, Consumer<Pair> each) {
        classifier = new PairClassifier(laws, each);
        preprocessor = new Preprocessor(classifier);
    }

    @Override
    public void frame(Frame frame) {
        preprocessor.frame(frame);
    }

    @Override
    public void ended(int id) {
        preprocessor.ended(id);
    }

    @Override
    public List<Pair> running() {
        return classifier.running();
    }

    @Override
    public void finish() {
        preprocessor.finish();
    }
}
