package org.footfall.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.footfall.io.Input;

/** Runs footfall's commands, in this JVM or in one of their own. */
public final class Terminal {
    public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    public record Result(int status, String out, String err) {
        public Result succeeded() {
            assertThat(status).as(err).isZero();
            return this;
        }
    }

    private Terminal() {}

    public static Result footfall(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(words(arguments).toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }

    /** Arrays among them stand for their elements. */
    public static List<String> words(Object... arguments) {
        return Arrays.stream(arguments)
                .flatMap(each -> each instanceof Object[] many ? words(many).stream() : Stream.of(String.valueOf(each)))
                .toList();
    }

    public static Object[] java(String option) {
        return new Object[] {JAVA, option, "-cp", System.getProperty("java.class.path"), Main.class.getName()};
    }

    /** What it prints goes to a new file in a folder. */
    public static Process spawn(Path folder, String option, Object... arguments) throws IOException {
        return new ProcessBuilder(words(java(option), arguments))
                .redirectErrorStream(true)
                .redirectOutput(Files.createTempFile(folder, "log", "").toFile())
                .start();
    }

    /** The checksum of every file under a folder, by its relative name. */
    public static Map<String, String> checksums(Path folder) {
        return Input.filesUnder(folder).stream()
                .collect(Collectors.toMap(file -> folder.relativize(file).toString(), Input::sha256));
    }

    public static void waitUntil(BooleanSupplier condition) throws InterruptedException {
        for (int tries = 0; !condition.getAsBoolean(); tries++) {
            assertThat(tries).as("tries before the condition held").isLessThan(12_000);
            Thread.sleep(10);
        }
    }
}
