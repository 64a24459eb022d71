package org.footfall.studio;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.footfall.Prerequisites;
import org.footfall.cli.Terminal;
import org.footfall.io.Threads;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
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
        return browser.findElement(By.xpath("(" + xpath + "[not(ancestor-or-self::*[@hidden])])[last()]"));
    }

    void sees(String text) {
        find("//body//*[contains(text(), \"" + text + "\")]");
    }

    void press(String label) {
        find("//button[not(@disabled)][normalize-space()='" + label + "' or @title='" + label + "']")
                .click();
    }

    void type(String name, String text) {
        find("//input[@name='" + name + "']").sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.ENTER);
    }

    void open(String file) {
        press("Open");
        press(file);
        sees("Ready to run");
    }

    Actions moveTo(Actions mouse, double x, double y) {
        List<?> pixel = (List<?>) browser.executeAsyncScript("""
                const [x, y, done] = arguments;
                import("/app/studio/editor.js").then(({ stage }) => requestAnimationFrame(() => {
                  const { left, top } = stage.canvas.getBoundingClientRect();
                  done(stage.pixel([100 * x, 100 * y]).map((value, axis) => Math.round(value + [left, top][axis])));
                }));""", x, y);
        return mouse.moveToLocation(((Number) pixel.get(0)).intValue(), ((Number) pixel.get(1)).intValue());
    }

    void click(double x, double y) {
        moveTo(new Actions(browser, Duration.ZERO), x, y).click().perform();
    }

    void drag(double x, double y, double toX, double toY) {
        moveTo(moveTo(new Actions(browser, Duration.ZERO), x, y).clickAndHold(), toX, toY)
                .release()
                .perform();
    }

    @Override
    public void close() {
        studio.destroy();
        browser.quit();
        Threads.await(studio::waitFor);
    }
}
