import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.swing.SwingUtilities;
import org.footfall.run.Simulation;
import org.footfall.scenario.Scenario;
import sim.display.Console;

/** Plays examples/console twice, as a user would, and looks at the screen. Its argument names the screenshot. */
public final class ConsoleCheck {
    public static void main(String[] arguments) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            error.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Scenario museum = Scenario.load(
                Path.of("scenarios/museum.yaml"), "rig=null", "duration=90", "arrivals.0.per_minute=20");
        Simulation simulation = new Simulation(museum, 1);
        Console console = new Console(new Viewer(simulation));
        console.setVisible(true);
        for (long seed = 1; seed <= 2; seed++) {
            SwingUtilities.invokeAndWait(console::pressPlay);
            while (console.getPlayState() != Console.PS_STOPPED) {
                Thread.sleep(100);
            }
            Simulation plain = new Simulation(museum, seed);
            plain.run(time -> true);
            require(plain.figures().equals(simulation.figures()), "the console did not play seed " + seed);
        }
        Robot robot = new Robot();
        robot.waitForIdle();
        BufferedImage screen = robot.createScreenCapture(new Rectangle(Toolkit.getDefaultToolkit().getScreenSize()));
        ImageIO.write(screen, "png", new File(arguments[0]));
        int[] pixels = screen.getRGB(0, 0, screen.getWidth(), screen.getHeight(), null, 0, screen.getWidth());
        for (Color colour : new Color[] {Color.BLUE, Color.ORANGE, Color.DARK_GRAY}) {
            require(Arrays.stream(pixels).filter(pixel -> pixel == colour.getRGB()).count() > 500, colour + " is not drawn");
        }
        System.exit(0);
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new AssertionError(fault);
        }
    }
}
