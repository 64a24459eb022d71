package org.footfall.run;

import static org.footfall.io.Values.choice;

import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.footfall.classifier.ExternalClassifier;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.perception.coherence.GroupFinder;
import org.footfall.perception.coherence.PairFinder;
import org.footfall.perception.coherence.PairModel;
import org.footfall.perception.coherence.PaperPairs;
import org.footfall.perception.coherence.Weights;
import org.footfall.perception.interest.InterestFilter;
import org.footfall.perception.interest.InterestFinder;
import org.footfall.perception.interest.PaperInterest;
import org.footfall.site.Site;
import org.footfall.track.Outlook;
import org.footfall.track.Pair;
import org.jspecify.annotations.Nullable;

/**
 * The methods and parameters of coherence and interest.
 *
 * @param coherence the parameters of the paper's method, which the report also draws
 * @param weights those of the default method of coherence, which is used when there are any
 * @param interest the method of interest
 * @param classifier a user's own, which takes the place of both methods
 */
public record Model(
        String name,
        PairModel coherence,
        @Nullable Weights weights,
        Method interest,
        @Nullable ExternalClassifier classifier) {
    public static final Model PAPER = new Model("paper", PairModel.PAPER, null, Method.PAPER, null);
    public static final Model DEFAULT = new Model("default", PairModel.PAPER, Weights.SHIPPED, Method.DEFAULT, null);

    private static final int FORMAT = 1;

    public static final Section KEYS = Section.ofFile(
            "Model",
            "How coherence (who is with whom) and interest are estimated, as `--model` takes it. With none of "
                    + "`coherence`, `weights` and `classifier`, coherence is estimated by the default method with the "
                    + "shipped weights.");
    private static final Key<Setting> COHERENCE = KEYS.optional(
            "coherence",
            PairModel.KEYS,
            "Chooses the paper's method of coherence, with these parameters. It does not go with `weights`.");
    private static final Key<Setting> WEIGHTS =
            KEYS.optional("weights", Weights.KEYS, "Chooses the default method of coherence, with these weights.");
    private static final Key<Method> INTEREST = KEYS.optional(
            "interest",
            choice(Method.class),
            "default",
            "Whether interest is estimated by footfall's own method or by the paper's.");
    private static final Key<Setting> CLASSIFIER = KEYS.optional(
            "classifier",
            ExternalClassifier.KEYS,
            "A classifier of your own, which takes the place of both methods. It does not go with `coherence`, "
                    + "`weights` or `interest`.");

    /** Ours, or a paper's. */
    public enum Method {
        DEFAULT,
        PAPER;

        @JsonValue
        public String label() {
            return Text.label(this);
        }
    }

    /** {@code default}, {@code paper}, or the path of a model file. */
    public static Model named(String name) {
        return named(name, Path.of(""), "--model " + name);
    }

    /** The same, with a path that is relative to a folder. An error names the {@code source} of the name. */
    public static Model named(String name, Path folder, String source) {
        if (name.equalsIgnoreCase(PAPER.name) || name.equalsIgnoreCase(DEFAULT.name)) {
            return name.equalsIgnoreCase(PAPER.name) ? PAPER : DEFAULT;
        }
        Path file = folder.resolve(name);
        if (!Files.exists(file)) {
            throw new InputException(
                    source, "no such file: " + file + "; the built-in models are 'default' and 'paper'");
        }
        Setting root = Yaml.read(file);
        if (!root.isGiven()) {
            throw root.error("the file is empty");
        }
        return read(String.valueOf(file.getFileName()), root);
    }

    public static Model read(String name, Setting root) {
        root.checkFormat(FORMAT);
        KEYS.read(root);
        if (root.has(CLASSIFIER)) {
            if (Stream.of(COHERENCE, WEIGHTS, INTEREST).anyMatch(root::has)) {
                throw root.get(CLASSIFIER)
                        .error("a model with a 'classifier' of its own has no 'coherence', 'weights' or 'interest'");
            }
            return new Model(name, PairModel.PAPER, null, Method.PAPER, ExternalClassifier.read(root.get(CLASSIFIER)));
        }
        boolean paper = root.has(COHERENCE);
        if (paper && root.has(WEIGHTS)) {
            throw root.get(WEIGHTS)
                    .error("a model has the paper's 'coherence' or the default method's 'weights', not both");
        }
        Weights weights = root.has(WEIGHTS) ? Weights.read(root.get(WEIGHTS)) : paper ? null : Weights.SHIPPED;
        return new Model(name, PairModel.read(root.get(COHERENCE)), weights, root.read(INTEREST), null);
    }

    public static Model of(PairModel coherence) {
        return new Model("fitted", coherence, null, Method.DEFAULT, null);
    }

    public static Model of(Weights weights) {
        return new Model("fitted", PairModel.PAPER, weights, Method.DEFAULT, null);
    }

    /** As a file that {@link #named} reads. */
    public String toYaml() {
        Map<String, Object> file = new LinkedHashMap<>();
        file.put("format", FORMAT);
        if (classifier != null) {
            file.put(CLASSIFIER.name(), Json.plain(classifier));
        } else {
            file.put((weights == null ? COHERENCE : WEIGHTS).name(), Json.plain(weights == null ? coherence : weights));
            file.put(INTEREST.name(), interest.label());
        }
        return Yaml.write(file);
    }

    /** {@code side} is that of a square as large as the floor, which the paper's law for strangers needs. */
    public PairFinder pairFinder(double side, Consumer<Pair> each) {
        return weights == null ? new PaperPairs(coherence.laws(side), each) : new GroupFinder(weights, each);
    }

    /** The paper's method has no hindsight. */
    public InterestFinder interestFinder(
            @Nullable Site site, boolean hindsight, boolean detailed, Consumer<Outlook> each) {
        return interest == Method.PAPER
                ? new PaperInterest(site, detailed, each)
                : new InterestFilter(site, hindsight, detailed, each);
    }
}
