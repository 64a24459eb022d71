import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.nio.file.Path;
import java.util.Arrays;
import org.footfall.io.InputException;
import org.footfall.math.Segment;
import org.footfall.run.Simulation;
import org.footfall.scenario.Scenario;
import org.footfall.site.Site;
import org.footfall.truth.Body;
import org.footfall.truth.Shape;
import org.locationtech.jts.awt.ShapeWriter;
import org.locationtech.jts.geom.Envelope;
import sim.display.Console;
import sim.display.Controller;
import sim.display.Display2D;
import sim.display.GUIState;
import sim.portrayal.DrawInfo2D;
import sim.portrayal.SimplePortrayal2D;
import sim.portrayal.continuous.ContinuousPortrayal2D;

/** Shows a scenario in MASON's console: {@code java -cp footfall.jar Viewer.java SCENARIO [key.path=value ...]}. */
public final class Viewer extends GUIState {
    private static final double PIXELS = 700;

    private final Simulation simulation;
    private final Site site;
    Display2D display;

    public Viewer(Simulation simulation) {
        super(simulation);
        this.simulation = simulation;
        site = simulation.scenario().site();
    }

    public static void main(String[] arguments) {
        try {
            Path file = Path.of(arguments.length > 0 ? arguments[0] : "scenarios/museum.yaml");
            String[] changes = Arrays.stream(arguments).skip(1).toArray(String[]::new);
            new Console(new Viewer(new Simulation(Scenario.load(file, changes), 1))).setVisible(true);
        } catch (InputException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    /** MASON looks this up for the title of the console. */
    public static String getName() {
        return "footfall";
    }

    @Override
    public void init(Controller controller) {
        super.init(controller);
        Envelope box = site.floor().getEnvelopeInternal();
        double scale = PIXELS / box.maxExtent();
        display = new Display2D(scale * box.getWidth(), scale * box.getHeight(), this);
        display.setBackdrop(Color.LIGHT_GRAY);
        display.attach(new Floor(), "Floor and bodies");
        var frame = display.createFrame();
        frame.setTitle(simulation.scenario().name());
        controller.registerFrame(frame);
        frame.setVisible(true);
    }

    @Override
    public void start() {
        super.start();
        display.reset();
        display.repaint();
    }

    /** The plan, and on it the bodies of the simulation's field. */
    private final class Floor extends ContinuousPortrayal2D {
        Floor() {
            setField(simulation.field());
            setPortrayalForAll(new Outline());
        }

        /** MASON's y runs down the screen and a plan's runs up, so all is drawn in a mirror. */
        @Override
        public void draw(Object object, Graphics2D screen, DrawInfo2D info) {
            Graphics2D graphics = (Graphics2D) screen.create();
            double mirror = 2 * info.draw.getCenterY();
            graphics.transform(new AffineTransform(1, 0, 0, -1, 0, mirror));
            drawPlan((Graphics2D) graphics.create(), info.draw);
            DrawInfo2D mirrored = new DrawInfo2D(info);
            mirrored.clip.y = mirror - info.clip.getMaxY();
            super.draw(object, graphics, mirrored);
        }

        private void drawPlan(Graphics2D graphics, Rectangle2D.Double into) {
            Envelope box = site.floor().getEnvelopeInternal();
            graphics.translate(into.x, into.y);
            graphics.scale(into.width / box.getWidth(), into.height / box.getHeight());
            graphics.translate(-box.getMinX(), -box.getMinY());
            graphics.setColor(Color.WHITE);
            graphics.fill(new ShapeWriter().toShape(site.floor()));
            graphics.setStroke(new BasicStroke(0.12f));
            graphics.setColor(Color.DARK_GRAY);
            site.walls().solid().forEach(wall -> graphics.draw(line(wall)));
            graphics.setColor(Color.GREEN.darker());
            site.doors().forEach(door -> graphics.draw(line(door.line())));
            graphics.setColor(Color.ORANGE);
            site.exhibits()
                    .forEach(exhibit -> graphics.fill(new ShapeWriter()
                            .toShape(exhibit.figure().geometry().buffer(0.15))));
        }

        private static Line2D line(Segment segment) {
            return new Line2D.Double(segment.ax(), segment.ay(), segment.bx(), segment.by());
        }
    }

    /** People are blue ellipses, and carts and wheelchairs are red boxes. */
    private static final class Outline extends SimplePortrayal2D {
        @Override
        public void draw(Object object, Graphics2D graphics, DrawInfo2D info) {
            Body body = (Body) object;
            AffineTransform place = AffineTransform.getTranslateInstance(info.draw.x, info.draw.y);
            place.scale(info.draw.width, info.draw.height);
            place.rotate(body.heading());
            double along = body.shape().breadth(0, 1);
            double across = body.shape().breadth(1, 0);
            boolean person = body.shape() instanceof Shape.Ellipse;
            RectangularShape outline = person ? new Ellipse2D.Double() : new Rectangle2D.Double();
            outline.setFrame(-along, -across, 2 * along, 2 * across);
            graphics.setColor(person ? Color.BLUE : Color.RED);
            graphics.fill(place.createTransformedShape(outline));
        }
    }
}
