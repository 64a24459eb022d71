package org.footfall.plan;

import static org.footfall.io.Values.choice;
import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.number;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.apache.commons.math3.util.FastMath;
import org.footfall.io.InputException;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Values;
import org.footfall.io.Yaml;
import org.footfall.site.Figures;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** Reads an occupancy map of ROS: a YAML file that names an image. Only cells that are known to be free are floor. */
final class RosMap {
    private static final long MOST_PIXELS = 25_000_000;

    /** The map saver's grey for unknown cells, which the usual {@code free_thresh} of 0.25 would take for free. */
    private static final int UNKNOWN = 205;

    private enum Mode {
        TRINARY,
        SCALE,
        RAW
    }

    private static final Section KEYS =
            Section.of("ROS map", "The keys of a map that footfall reads. It ignores any others.");
    private static final Key<Path> IMAGE = KEYS.needed("image", Values.FILE, "The picture of the cells.");
    private static final Key<Double> RESOLUTION =
            KEYS.needed("resolution", number(0.001, 1000, "m"), "The side of a cell.");
    private static final Key<List<Double>> ORIGIN =
            KEYS.needed("origin", listOf(number(Figures.COORDINATE, "")), "The x, y and yaw of the lower left cell.");
    private static final Key<Mode> MODE =
            KEYS.optional("mode", choice(Mode.class), "trinary", "How a pixel stands for occupancy.");
    private static final Key<Boolean> NEGATE = KEYS.optional(
            "negate", Values.FLAG, false, "Whether white stands for occupied. ROS also writes it as 0 or 1.");
    private static final Key<Double> FREE_THRESH =
            KEYS.optional("free_thresh", Values.SHARE, 0.25, "The occupancy below which a cell is free.");

    private final Mode mode;
    private final boolean negate;
    private final double freeBelow;

    private RosMap(Setting map) {
        mode = map.read(MODE);
        String flag = map.has(NEGATE) ? map.get(NEGATE).text() : "0";
        negate = flag.equals("1") || (!flag.equals("0") && map.read(NEGATE));
        freeBelow = map.read(FREE_THRESH);
    }

    static Drawing read(Path file, Choices choices, Notices notices) {
        Setting map = Yaml.read(file);
        if (!map.has(IMAGE)) {
            throw new InputException(file, "not a ROS map: it names no 'image'");
        }
        double side = map.read(RESOLUTION);
        List<Double> origin = map.read(ORIGIN);
        if (origin.size() != 3) {
            throw map.get(ORIGIN).error("expected [x, y, yaw]");
        }
        RosMap settings = new RosMap(map);
        List<Polygon> free = settings.freeCells(image(map.read(IMAGE)))
                .areas(() -> new InputException(
                        file,
                        "the edges of its free cells have more than the limit of " + Cells.MOST_CORNERS
                                + " corners; clean the map of specks"));
        if (free.isEmpty()) {
            throw new InputException(file, "the map has no free cells");
        }
        double metres = choices.unit(Unit.M).metres();
        AffineTransformation toWorld = AffineTransformation.scaleInstance(side, side)
                .rotate(FastMath.sin(origin.get(2)), FastMath.cos(origin.get(2)))
                .translate(origin.get(0), origin.get(1))
                .scale(metres, metres);
        Drawing drawing = new Drawing(file, Unit.M);
        // A slanted wall is a stair of cells, and stays within one cell of its straight line.
        free.forEach(
                area -> drawing.add(Role.FLOOR, toWorld.transform(TopologyPreservingSimplifier.simplify(area, 0.99))));
        notices.add("Cells that the map marks as unknown are taken as solid");
        return drawing;
    }

    private static BufferedImage image(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file, "no such file; the map names it as its image");
        }
        try (ImageInputStream bytes = new FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(bytes);
            if (!readers.hasNext()) {
                throw new IOException("it is not PGM, PNG, BMP or JPEG");
            }
            ImageReader reader = readers.next();
            reader.setInput(bytes);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS) {
                throw new IOException("it has more than the limit of " + MOST_PIXELS + " pixels");
            }
            return reader.read(0);
        } catch (IOException | RuntimeException e) {
            // Image readers meet a damaged file with any exception at all.
            throw new InputException(
                    file,
                    "cannot read the image: "
                            + (e instanceof EOFException
                                    ? "it is cut off"
                                    : Objects.requireNonNullElse(e.getMessage(), "it is damaged")));
        }
    }

    private Cells freeCells(BufferedImage image) {
        Cells cells = new Cells(image.getWidth(), image.getHeight());
        Raster raster = image.getRaster();
        // Java takes grey samples for linear light, and would brighten them on the way to RGB.
        boolean grey = image.getColorModel().getNumColorComponents() == 1
                && !(image.getColorModel() instanceof IndexColorModel);
        double white = Math.pow(2, image.getColorModel().getComponentSize(0)) - 1;
        int width = image.getWidth();
        int[] samples = new int[width];
        int[] colours = new int[width];
        Arrays.fill(colours, -1);
        for (int row = 0; row < image.getHeight(); row++) {
            raster.getSamples(0, row, width, 1, 0, samples);
            if (!grey || raster.getNumBands() > 1) {
                image.getRGB(0, row, width, 1, colours, 0, width);
            }
            for (int x = 0; x < width; x++) {
                int argb = colours[x];
                double shade = grey
                        ? 255.0 * samples[x] / white
                        : (((argb >> 16) & 255) + ((argb >> 8) & 255) + (argb & 255)) / 3.0;
                if (argb >>> 24 == 255 && isFree(shade)) {
                    cells.set(x, image.getHeight() - 1 - row);
                }
            }
        }
        return cells;
    }

    private boolean isFree(double shade) {
        if (mode == Mode.RAW) {
            return shade / 100 < freeBelow;
        }
        return Math.round(shade) != UNKNOWN && (negate ? shade : 255 - shade) / 255 < freeBelow;
    }
}
