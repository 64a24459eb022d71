package org.footfall.plan;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Input;
import org.footfall.io.InputException;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;
import org.locationtech.jts.geom.GeometryFilter;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTFileReader;
import org.locationtech.jts.io.WKTReader;

/** Reads well-known text. Polygons are floor, their holes and any lines are walls, and points are exhibits. */
final class WktPlan {
    private static final int MOST_DEPTH = 32;

    private WktPlan() {}

    static Drawing read(Path file, Choices choices) throws IOException {
        Drawing drawing = new Drawing(file, null);
        double metres = choices.unit(null).metres();
        AffineTransformation scale = AffineTransformation.scaleInstance(metres, metres);
        for (Object geometry : parse(file)) {
            scale.transform((Geometry) geometry).apply((GeometryFilter) part -> {
                if (!part.isEmpty() && !(part instanceof GeometryCollection)) {
                    drawing.add(
                            part instanceof Polygon
                                    ? Role.FLOOR
                                    : part instanceof LineString ? Role.WALLS : Role.EXHIBITS,
                            part);
                }
            });
        }
        return drawing;
    }

    private static List<?> parse(Path file) throws IOException {
        String text = Input.whole(file);
        checkLimits(file, text);
        WKTReader reader = new WKTReader(Shapes.FACTORY);
        reader.setFixStructure(true);
        try {
            return new WKTFileReader(
                            new BufferedReader(new StringReader(
                                    text.replaceFirst("(?i)^\\s*SRID=\\d+;", "").strip())),
                            reader)
                    .read();
        } catch (ParseException | IllegalArgumentException e) {
            throw new InputException(file, "not valid WKT: " + StringUtils.abbreviate(e.getMessage(), 200));
        }
    }

    private static void checkLimits(Path file, String text) {
        if (StringUtils.countMatches(text, ',') > Drawing.MOST_CORNERS
                || StringUtils.countMatches(text, '(') > Drawing.MOST_CORNERS) {
            throw Drawing.tooDetailed(file);
        }
        int depth = 0;
        for (int k = 0; k < text.length(); k++) {
            depth = Math.max(0, depth + (text.charAt(k) == '(' ? 1 : text.charAt(k) == ')' ? -1 : 0));
            if (depth > MOST_DEPTH) {
                throw new InputException(file, "nested deeper than the limit of " + MOST_DEPTH + " levels");
            }
        }
    }
}
