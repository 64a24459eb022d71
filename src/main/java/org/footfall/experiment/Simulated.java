package org.footfall.experiment;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.footfall.io.Bounds;
import org.footfall.io.InputException;
import org.footfall.io.Setting;
import org.footfall.scenario.Scenario;

/** The simulations that an entry of an experiment asks for, by its keys {@code scenario}, {@code set} and {@code seeds}. */
final class Simulated {
    private static final Bounds SEED = new Bounds(0, Integer.MAX_VALUE);

    private Simulated() {}

    /** A new one each time, since a scenario is not for several threads. */
    static Scenario scenario(Setting entry, Stream<String> more) {
        Stream<String> changes = entry.get("set").oneOrMore().stream().map(Setting::text);
        return Scenario.load(
                entry.get("scenario").file(), Stream.concat(changes, more).toArray(String[]::new));
    }

    static List<Long> seeds(Setting entry) {
        List<Long> seeds = entry.get("seeds").oneOrMore().stream()
                .map(seed -> (long) seed.integer(SEED))
                .toList();
        return seeds.isEmpty() ? List.of(1L) : seeds;
    }

    /** Does some work in a folder that is gone afterwards. */
    static <T> T inScratchFolder(Function<Path, T> work) {
        try {
            Path folder = Files.createTempDirectory("footfall");
            try {
                return work.apply(folder);
            } finally {
                PathUtils.deleteDirectory(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot use a temporary folder: " + InputException.describe(e), e);
        }
    }
}
