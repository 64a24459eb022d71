package org.footfall;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assumptions;

/** What some tests need from outside. With {@code -Dfootfall.strict} a missing one fails; otherwise the test is skipped. */
public final class Prerequisites {
    private Prerequisites() {}

    /** A file or folder of the public data, whose folder {@code -Dfootfall.data} names. */
    public static Path data(String name) {
        Path path = Path.of(System.getProperty("footfall.data", "no-data-folder"), name);
        need(Files.exists(path), "the public data (-Dfootfall.data=DIR; see docs/accuracy.md)");
        return path;
    }

    public static Path program(String name) {
        Optional<Path> found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        need(found.isPresent(), "the program " + name);
        return found.orElseThrow();
    }

    private static void need(boolean present, String what) {
        if (!present) {
            if (Boolean.getBoolean("footfall.strict")) {
                throw new AssertionError("This test needs " + what);
            }
            System.err.println("Skipped a test that needs " + what);
            Assumptions.abort("needs " + what);
        }
    }
}
