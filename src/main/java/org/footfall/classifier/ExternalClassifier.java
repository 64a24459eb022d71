package org.footfall.classifier;

import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.number;

import java.io.File;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.footfall.io.Input;
import org.footfall.io.InputException;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Services;
import org.footfall.io.Setting;
import org.footfall.io.Values;
import org.footfall.math.RandomStream;
import org.footfall.site.Site;
import org.footfall.track.Samples;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;

/**
 * The {@code classifier} of a model file: a Java class, or a program.
 *
 * @param folder that the jar is relative to, and that the program starts in
 * @param timeout seconds that a program may take
 */
public record ExternalClassifier(
        @Nullable String java,
        @Nullable String jar,
        @Nullable List<String> command,
        String folder,
        @Nullable Double timeout) {
    public static final Section KEYS = Section.of(
            "Classifier", "A [classifier of your own](stress-tests.md). It needs exactly one of `java` and `command`.");
    private static final Key<String> JAVA = KEYS.optional(
            "java",
            Values.TEXT,
            "The full or simple name of a class that implements `org.footfall.classifier.Classifier`, and is "
                    + "listed for `ServiceLoader`.");
    private static final Key<String> JAR = KEYS.optional(
            "jar",
            Values.TEXT.as("a file", Setting::text),
            "With `java`: the jar, or the folder of classes, that holds the class. Without it, the class must "
                    + "be on the class path.");
    private static final Key<List<String>> COMMAND = KEYS.optional(
            "command",
            listOf(Values.TEXT),
            "A program and its arguments, such as `[python3, mine.py]`. No shell is used. footfall adds one "
                    + "more argument: a folder with the tracks, into which the program writes its answers.");
    private static final Key<Path> FOLDER = KEYS.optional(
            "folder",
            Values.FOLDER,
            "The folder in which the program starts, and which `jar` is relative to. Without it, that is the "
                    + "model file's folder.");
    private static final Key<Double> TIMEOUT = KEYS.optional(
            "timeout",
            number(0.1, 86_400, "s"),
            600,
            "With `command`: how long the program may take before it is stopped.");

    public static ExternalClassifier read(Setting setting) {
        KEYS.read(setting);
        if (setting.has(JAVA) == setting.has(COMMAND)) {
            throw setting.error("a classifier needs exactly one of 'java' (a class) and 'command'");
        }
        String folder = setting.read(FOLDER).toAbsolutePath().normalize().toString();
        if (setting.has(JAVA)) {
            ExternalClassifier external =
                    new ExternalClassifier(setting.read(JAVA), setting.find(JAR), null, folder, null);
            external.instance(setting::error);
            return external;
        }
        Setting command = setting.get(COMMAND);
        if (!command.isList() || command.list().isEmpty()) {
            throw command.error(
                    "expected the program and its arguments as a list, such as [python3, mine.py]; no shell is used");
        }
        return new ExternalClassifier(null, null, setting.read(COMMAND), folder, setting.read(TIMEOUT));
    }

    /** The jar, or the files that the command names. When one changes, so may the results. */
    public List<Path> files() {
        Stream<Path> named = command == null
                ? Stream.empty()
                : command.stream()
                        .map(word -> new File(word).isAbsolute() ? new File(word) : new File(folder, word))
                        .filter(File::isFile)
                        .map(File::toPath);
        return jar == null ? named.toList() : Input.filesUnder(Path.of(folder).resolve(jar));
    }

    private Classifier instance(Function<String, InputException> fault) {
        return Services.load(
                Classifier.class,
                Objects.requireNonNull(java),
                jar == null ? null : Path.of(folder).resolve(jar),
                fault);
    }

    /** Writes its pairs, and its interest if it gives any, for a file of tracks. */
    public void classify(Path tracks, @Nullable Site site, Path out) {
        ask(TrackTable.read(tracks), site, out, id -> id);
    }

    /** The same for true tracks, whose ids it must not see: those of one party follow each other. */
    public void classifyDisguised(Path tracks, @Nullable Site site, Path out) {
        TrackTable truth = TrackTable.read(tracks);
        List<Integer> ids = new ArrayList<>(truth.spans().keySet());
        new RandomStream(truth.size()).shuffle(ids);
        Samples samples = new Samples();
        for (int alias = 1; alias <= ids.size(); alias++) {
            TrackTable.Span span = Objects.requireNonNull(truth.spans().get(ids.get(alias - 1)));
            for (int row = span.from(); row < span.to(); row++) {
                samples.add(Ticks.seconds(truth.tick(row)), alias, truth.x(row), truth.y(row), truth.kind(row));
            }
        }
        ask(samples.table(), site, out, alias -> ids.get(alias - 1));
    }

    private void ask(TrackTable tracks, @Nullable Site site, Path out, IntUnaryOperator trueId) {
        String name = command == null ? String.valueOf(java) : String.join(" ", command);
        Function<String, InputException> fault = cause -> new InputException("classifier '" + name + "'", cause);
        Classifier classifier = command == null
                ? instance(fault)
                : new Program(command, Path.of(folder), Objects.requireNonNull(timeout), fault);
        try (Answers answers = new Answers(out, tracks, trueId, fault)) {
            classifier.classify(tracks, site, answers::pair, answers::interest);
        } catch (InputException | UncheckedIOException e) {
            throw e;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw fault.apply(e
                    + Arrays.stream(e.getStackTrace())
                            .findFirst()
                            .map(place -> " at " + place)
                            .orElse(""));
        }
    }
}
