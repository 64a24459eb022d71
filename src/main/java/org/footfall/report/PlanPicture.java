package org.footfall.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Text;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.site.Figure;
import org.footfall.site.Grid;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.awt.ShapeWriter;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** A floor from above, as a picture. Whatever is added is drawn under the walls and the names. */
public final class PlanPicture {
    private static final int MARGIN = 34;
    private static final int HEAD = 24;
    private static final int FOOT = 30;
    private static final Color WALL = new Color(0x334155);
    private static final Color DOOR = new Color(0x0891b2);
    private static final Color EXHIBIT = new Color(0xb45309);
    private static final Color ALERT = new Color(0xe11d48);

    private final Site site;
    private final String title;
    private final Envelope extent;
    private final double scale;
    private final int width;
    private final int height;
    private final BufferedImage image;
    private final Graphics2D pen;
    private final ShapeWriter shapes;
    private final List<Runnable> onTop = new ArrayList<>();

    public PlanPicture(Site site, String title, int width) {
        this.site = site;
        this.title = title;
        this.width = width;
        extent = site.outline().geometry().getEnvelopeInternal();
        scale = Math.min((width - 2 * MARGIN) / extent.getWidth(), 0.75 * width / extent.getHeight());
        height = (int) (scale * extent.getHeight()) + MARGIN + HEAD + FOOT;
        image = new BufferedImage(Charts.SCALE * width, Charts.SCALE * height, BufferedImage.TYPE_INT_RGB);
        pen = image.createGraphics();
        pen.setBackground(Color.WHITE);
        pen.clearRect(0, 0, image.getWidth(), image.getHeight());
        pen.scale(Charts.SCALE, Charts.SCALE);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setFont(Charts.FONT.deriveFont(11f));
        shapes = new ShapeWriter((from, to) -> to.setLocation(pixel(new Point(from.x, from.y))));
        pen.setColor(new Color(0xf8fafc));
        pen.fill(shapes.toShape(site.floor()));
    }

    private Point2D pixel(Point at) {
        return new Point2D.Double(
                width / 2.0 + scale * (at.x() - extent.centre().x),
                HEAD + MARGIN / 2.0 + scale * (extent.getMaxY() - at.y()));
    }

    /** Shades the squares that are above 0. Those at {@code most} or more are darkest. */
    public PlanPicture heat(Grid grid, double most, String unit) {
        Graphics2D cells = (Graphics2D) pen.create();
        cells.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        double side = scale * grid.side();
        for (int cell = 0; cell < grid.values.length; cell++) {
            if (grid.values[cell] > 0) {
                Point2D at = pixel(grid.middle(cell));
                cells.setColor(Charts.shade(Math.min(1, grid.values[cell] / most)));
                cells.fill(new Rectangle2D.Double(at.getX() - side / 2, at.getY() - side / 2, side, side));
            }
        }
        cells.setColor(Color.WHITE);
        cells.fill(shapes.toShape(site.floor()
                .getEnvelope()
                .buffer(grid.side())
                .difference(site.outline().geometry())));
        for (int step = 0; step < 100; step++) {
            cells.setColor(Charts.shade(step / 99.0));
            cells.fillRect(width / 2 - 40 + step, height - 18, 1, 9);
        }
        pen.setColor(Charts.INK);
        pen.drawString("0", width / 2 - 51, height - 9);
        pen.drawString(Text.significant(most, 2) + " " + unit, width / 2 + 65, height - 9);
        return this;
    }

    /** A grid with its coordinates, from which to read off places. */
    public PlanPicture axes() {
        double power = Math.pow(10, Math.floor(Math.log10(40 / scale)));
        double step = DoubleStream.of(1, 2, 5, 10)
                .map(factor -> factor * power)
                .filter(each -> each * scale >= 40)
                .findFirst()
                .orElseThrow();
        for (long k = (long) Math.ceil(extent.getMinX() / step); k * step <= extent.getMaxX(); k++) {
            gridLine(new Point(k * step, extent.getMinY()), new Point(k * step, extent.getMaxY()), k * step, 0.5, 14);
        }
        for (long k = (long) Math.ceil(extent.getMinY() / step); k * step <= extent.getMaxY(); k++) {
            gridLine(new Point(extent.getMinX(), k * step), new Point(extent.getMaxX(), k * step), k * step, 1.3, 4);
        }
        return this;
    }

    private void gridLine(Point from, Point to, double value, double leftShare, float drop) {
        pen.setColor(new Color(100, 116, 139, 60));
        pen.setStroke(new BasicStroke(0.5f));
        pen.draw(new Line2D.Double(pixel(from), pixel(to)));
        String text = Text.number(value);
        pen.setColor(Charts.INK);
        pen.drawString(
                text,
                (float) Math.max(
                        0, pixel(from).getX() - leftShare * pen.getFontMetrics().stringWidth(text)),
                (float) pixel(from).getY() + drop);
    }

    public PlanPicture tint(Geometry area) {
        pen.setColor(new Color(0xbbf7d0));
        pen.fill(shapes.toShape(area));
        return this;
    }

    /** {@code weight} runs from 0 to 1. Arrows keep to the right, so that two ways can be told apart. */
    public PlanPicture arrow(Point from, Point to, double weight) {
        Point2D start = pixel(from);
        Point2D end = pixel(to);
        Graphics2D turned = (Graphics2D) pen.create();
        turned.translate(start.getX(), start.getY());
        turned.rotate(Math.atan2(end.getY() - start.getY(), end.getX() - start.getX()));
        double tip = start.distance(end) - 9;
        double half = 0.4 + 2.6 * weight;
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(9, 1);
        arrow.lineTo(tip, 1);
        arrow.lineTo(tip - 11, 5 + 2 * half);
        arrow.lineTo(tip - 11, 1 + 2 * half);
        arrow.lineTo(9, 1 + 2 * half);
        turned.setColor(new Color(37, 99, 235, (int) (70 + 130 * weight)));
        turned.fill(arrow);
        return this;
    }

    /** A ring with a note, for what needs a look. */
    public PlanPicture mark(Point at, String note) {
        onTop.add(() -> {
            pen.setColor(ALERT);
            pen.setStroke(new BasicStroke(2));
            pen.draw(disc(at, 10));
            label(note, at, ALERT, -22);
        });
        return this;
    }

    public PlanPicture scanners(Rig rig) {
        onTop.add(() -> rig.scanners().forEach(scanner -> {
            pen.setColor(ALERT);
            pen.fill(disc(scanner.at(), 3.5));
            pen.setColor(new Color(225, 29, 72, 110));
            pen.fill(new Arc2D.Double(
                    disc(scanner.at(), 14).getBounds2D(), Math.toDegrees(scanner.heading()) - 35, 70, Arc2D.PIE));
        }));
        return this;
    }

    private Ellipse2D disc(Point at, double radius) {
        return new Ellipse2D.Double(pixel(at).getX() - radius, pixel(at).getY() - radius, 2 * radius, 2 * radius);
    }

    private void label(String text, Point at, Color colour, int rise) {
        String shown = StringUtils.abbreviate(text, 24);
        double length = pen.getFontMetrics().stringWidth(shown);
        Shape glyphs = pen.getFont()
                .createGlyphVector(pen.getFontRenderContext(), shown)
                .getOutline(
                        (float) Plane.clamp(pixel(at).getX() - length / 2, 2, width - length - 2),
                        (float) pixel(at).getY() - rise);
        pen.setColor(Color.WHITE);
        pen.setStroke(new BasicStroke(2.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(glyphs);
        pen.setColor(colour);
        pen.fill(glyphs);
    }

    private void draw(Figure figure, Color line, @Nullable Color fill, float thickness) {
        Shape shape =
                figure.corners().size() == 1 ? disc(figure.corners().get(0), 3.5) : shapes.toShape(figure.geometry());
        if (fill != null && (figure.closed() || figure.corners().size() == 1)) {
            pen.setColor(fill);
            pen.fill(shape);
        }
        pen.setColor(line);
        pen.setStroke(new BasicStroke(thickness, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        pen.draw(shape);
    }

    public byte[] png() {
        draw(site.outline(), WALL, null, 2);
        site.obstacles().forEach(obstacle -> draw(obstacle, WALL, new Color(0xcbd5e1), 1));
        site.doors().forEach(door -> draw(door.figure(), DOOR, null, 5));
        site.exhibits().forEach(exhibit -> draw(exhibit.figure(), EXHIBIT, new Color(0xfde68a), 1.2f));
        site.movingExhibits().forEach(exhibit -> draw(exhibit.path(), EXHIBIT, null, 0.6f));
        site.doors().forEach(door -> label(door.id(), door.line().at(0.5), DOOR, 6));
        site.exhibits().stream()
                .limit(site.exhibits().size() > 40 ? 0 : 40)
                .forEach(exhibit -> label(exhibit.id(), exhibit.figure().middle(), EXHIBIT, 7));
        onTop.forEach(Runnable::run);
        double metres = Math.pow(10, Math.floor(Math.log10(90 / scale)));
        pen.setColor(Charts.INK);
        pen.fill(new Rectangle2D.Double(8, height - 8, metres * scale, 2));
        pen.drawString(Text.number(metres) + " m", 8, height - 12);
        pen.setFont(Charts.FONT.deriveFont(Font.BOLD, 13));
        pen.drawString(title, (width - pen.getFontMetrics().stringWidth(title)) / 2, 16);
        pen.dispose();
        return Charts.png(image);
    }

    public Picture picture() {
        return Picture.of(title, png());
    }
}
