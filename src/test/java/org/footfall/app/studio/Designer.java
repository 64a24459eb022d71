package org.footfall.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.commons.lang3.StringUtils;
import org.footfall.Prerequisites;
import org.footfall.app.cli.Terminal;
import org.footfall.io.Threads;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** Works the packaged program's studio with a browser's mouse and keys. Places are in metres on the plan. */
final class Designer implements AutoCloseable {
    final ChromeDriver browser = Prerequisites.browser();
    private final Process studio;

    /** What the program writes to standard error goes to {@code log}. */
    Designer(Path project, Path log) throws IOException {
        studio = new ProcessBuilder(
                        Terminal.JAVA.toString(),
                        "-jar",
                        "target/footfall.jar",
                        "studio",
                        "--project",
                        project.toString())
                .redirectError(log.toFile())
                .start();
        browser.manage().window().setSize(new Dimension(1360, 940));
        browser.get(StringUtils.substringBetween(
                studio.inputReader(StandardCharsets.UTF_8).readLine(), "Open ", " "));
        sees("Draw the outer walls");
    }

    /** The last one that is not hidden, once there is one. A dialog's come last. */
    WebElement find(String xpath) {
        List<WebElement> found = browser.findElements(By.xpath(xpath + "[not(ancestor-or-self::*[@hidden])]"));
        assertThat(found)
                .as(() ->
                        xpath + " in " + browser.findElement(By.tagName("body")).getText())
                .isNotEmpty();
        return found.get(found.size() - 1);
    }

    void sees(String text) {
        find("//body//*[contains(text(), \"" + text + "\")]");
    }

    void press(String label) {
        try {
            find("//button[not(@disabled)][normalize-space()='" + label + "' or @title='" + label + "']")
                    .click();
        } catch (StaleElementReferenceException redrawn) {
            // The page drew the button anew between the search and the click.
            press(label);
        }
    }

    void type(String name, String text) {
        find("//input[@name='" + name + "']").sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.ENTER);
    }

    void open(String file) {
        press("Open");
        press(file);
        sees("Ready to run");
    }

    /** Gives the mouse's moves for the view as it is now. */
    BiConsumer<Double, Double> steering(Actions mouse) {
        List<?> view = (List<?>) browser.executeAsyncScript("""
                const done = arguments[0];
                import("/app/studio/editor.js").then(({ stage }) => requestAnimationFrame(() => {
                  const { left, top } = stage.canvas.getBoundingClientRect();
                  done([left + stage.origin[0], top + stage.origin[1], 100 * stage.scale]);
                }));""");
        double[] at =
                view.stream().mapToDouble(each -> ((Number) each).doubleValue()).toArray();
        return (x, y) -> mouse.moveToLocation((int) Math.round(at[0] + at[2] * x), (int) Math.round(at[1] - at[2] * y));
    }

    void click(double x, double y) {
        drag(x, y, x, y);
    }

    void drag(double x, double y, double toX, double toY) {
        Actions mouse = new Actions(browser, Duration.ZERO);
        BiConsumer<Double, Double> move = steering(mouse);
        move.accept(x, y);
        mouse.clickAndHold();
        move.accept(toX, toY);
        mouse.release().perform();
    }

    @Override
    public void close() {
        studio.destroy();
        browser.quit();
        Threads.await(studio::waitFor);
    }
}
