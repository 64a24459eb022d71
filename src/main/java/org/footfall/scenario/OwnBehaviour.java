package org.footfall.scenario;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.footfall.io.Input;
import org.footfall.io.InputException;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Services;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.ValueType;
import org.footfall.io.Values;
import org.footfall.simulation.behaviour.Behaviour;
import org.footfall.simulation.behaviour.Parameters;
import org.jspecify.annotations.Nullable;

/** Makes instances of the {@link Behaviour} that an exhibit names. What they throw becomes an error at that place. */
public final class OwnBehaviour implements Supplier<Behaviour> {
    static final Section KEYS = Section.of("Behaviour", "A [behaviour of your own](behaviours.md#behaviours).");
    private static final Key<String> JAVA = KEYS.needed(
            "java",
            Values.TEXT,
            "The full or simple name of a class that implements `org.footfall.simulation.behaviour.Behaviour`, and is "
                    + "listed for `ServiceLoader`.");
    private static final Key<Path> JAR = KEYS.optional(
            "jar",
            Values.FILE,
            "The jar, or the folder of classes, that holds the class. Without it, the class must be on the class "
                    + "path.");
    private static final Key<Map<String, String>> PARAMETERS = KEYS.optional(
            "parameters", Values.mapOf("names", Values.TEXT), "The values that the class asks for by name.");

    private final Setting setting;
    private final String name;
    private final @Nullable Path jar;
    private final Supplier<Behaviour> maker;

    OwnBehaviour(Setting setting) {
        this.setting = KEYS.read(setting);
        name = setting.read(JAVA);
        jar = setting.has(JAR) ? setting.read(JAR).toAbsolutePath().normalize() : null;
        if (jar != null) {
            // The resolved scenario is read again from other folders.
            setting.get(JAR).use(jar.toString());
        }
        maker = Services.maker(Behaviour.class, name, jar, setting::error);
        Given given = new Given();
        configured(given);
        setting.get(PARAMETERS).allowKeys(given.asked);
    }

    /** The jar, or the classes in the folder. When one changes, so may the results. */
    List<Path> files() {
        if (jar == null || !Files.isDirectory(jar)) {
            return jar == null ? List.of() : List.of(jar);
        }
        return Input.filesUnder(jar).stream()
                .filter(file -> file.toString().endsWith(".class"))
                .toList();
    }

    @Override
    public Behaviour get() {
        Behaviour own = configured(new Given());
        return (party, target) -> {
            try {
                return own.decide(party, target);
            } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
                throw failure(Text.format("at %.1f s", party.time()), e);
            }
        };
    }

    /** Runs on several threads may share a scenario, and reading a setting changes it. */
    private synchronized Behaviour configured(Parameters parameters) {
        Behaviour own = maker.get();
        try {
            own.configure(parameters);
        } catch (InputException e) {
            throw e;
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            throw failure("on its parameters", e);
        }
        return own;
    }

    /** Names the innermost line that is the user's. */
    private InputException failure(String when, Throwable thrown) {
        return setting.error("behaviour '" + name + "' failed " + when + ": " + thrown
                + Arrays.stream(thrown.getStackTrace())
                        .filter(line -> !line.getClassName().matches("(java|jdk|org\\.footfall)\\..*"))
                        .findFirst()
                        .map(line -> " at " + line)
                        .orElse(""));
    }

    private final class Given implements Parameters {
        final List<String> asked = new ArrayList<>();

        @Override
        public double number(String key, double fallback, double least, double most) {
            return read(key, Values.number(least, most), fallback);
        }

        @Override
        public boolean flag(String key, boolean fallback) {
            return read(key, Values.FLAG, fallback);
        }

        @Override
        public String text(String key, String fallback) {
            return read(key, Values.TEXT, fallback);
        }

        private <T> T read(String key, ValueType<T> type, T fallback) {
            asked.add(key);
            Setting value = setting.get(PARAMETERS).get(key);
            return value.isGiven() ? type.read(value) : value.use(fallback);
        }
    }
}
