package org.footfall;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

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

    /** A headless Chromium that waits for the elements that are looked for. */
    public static ChromeDriver browser() {
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver").toFile())
                .build();
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("chromium").toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriver browser = new ChromeDriver(service, options);
        browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(60));
        return browser;
    }

    /** Runs a program to its end, and gives what it printed. */
    public static String output(Object... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Arrays.stream(command).map(String::valueOf).toList())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** The script that reads and writes MCAP with the format's own library. */
    public static Path mcapScript() {
        need(Files.exists(Path.of(".ci/node_modules/@mcap/core")), "the npm packages of .ci (npm ci --prefix .ci)");
        return Path.of(".ci/mcap.mjs");
    }

    /** A Python that can import a module. */
    public static Path pythonWith(String module) throws IOException, InterruptedException {
        Path python = program("python3");
        need(
                new ProcessBuilder(python.toString(), "-c", "import " + module)
                                .start()
                                .waitFor()
                        == 0,
                "Python's " + module);
        return python;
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
