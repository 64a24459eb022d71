package org.footfall.site;

import static org.footfall.io.Values.choice;
import static org.footfall.io.Values.listOf;
import static org.footfall.io.Values.number;

import java.util.List;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Values;
import org.footfall.math.Point;

/** The keys of a scenario that say where things are. */
public final class SiteKeys {
    static final Section OBSTACLE = Section.of(
            "Obstacle",
            "Something that nobody can walk through. It needs exactly one of `polygon` and `line`. Obstacles "
                    + "may touch, overlap and cross the outline.");

    static {
        OBSTACLE.optional("id", Values.TEXT, "A name by which `--set` can pick it.");
    }

    static final Key<Figure> OBSTACLE_POLYGON =
            OBSTACLE.optional("polygon", Figures.POLYGON, "The shape of a solid obstacle.");
    static final Key<Figure> OBSTACLE_LINE = OBSTACLE.optional("line", Figures.LINE, "The course of a thin wall.");
    public static final Key<Double> HEIGHT = OBSTACLE.optional(
            "height",
            number(0, Obstacle.FULL_HEIGHT, "m"),
            "How tall it is, if it is solid. The beams of a higher scanner pass over it, and people see over it "
                    + "if it is lower than 1.4 m. Without a height, it stops every beam.");
    public static final Key<Boolean> GLASS = OBSTACLE.optional(
            "glass",
            Values.FLAG,
            false,
            "Whether it is of glass, if it is solid. Beams pass through glass, and people see through it.");

    static final Section FLOOR_KEYS = Section.of("Floor", "The area in which people can walk.");
    static final Key<Figure> OUTLINE =
            FLOOR_KEYS.needed("outline", Figures.AREA, "The outer walls. They must not cross or touch themselves.");
    static final Key<List<Setting>> OBSTACLES =
            FLOOR_KEYS.optional("obstacles", listOf(OBSTACLE), "The inner walls, pillars and furniture.");

    static final Section DOOR = Section.of("Door", "An opening in the outline, by which people come and go.");
    static final Key<String> DOOR_ID = DOOR.optional(
            "id",
            Values.TEXT,
            "Its name, under the same rules as an exhibit's. Without one, the doors are `door-1`, `door-2` and "
                    + "so on.");
    static final Key<Figure> DOOR_LINE = DOOR.needed(
            "line",
            Figures.LINE,
            "Its two ends. They must lie along one straight wall of the outline, to within "
                    + Text.number(SiteReader.SNAP) + " m.");

    private static final Section PLACE =
            Section.of("Place of an exhibit", "Where an exhibit is. A scenario adds what it does.");
    public static final Key<String> EXHIBIT_ID = PLACE.optional(
            "id",
            Values.TEXT,
            "Its name. It must not be blank or `none`, start with `#`, start or end with a space, or be that of "
                    + "another exhibit or a door. Without one, the exhibits are `exhibit-1`, `exhibit-2` and so on.");
    public static final Key<Point> AT = PLACE.optional(
            "at", Figures.POINT, "The place of an exhibit that takes up no floor, such as a picture on a wall.");
    public static final Key<Figure> POLYGON =
            PLACE.optional("polygon", Figures.AREA, "The shape of a solid exhibit, which people walk around.");
    public static final Key<Figure> PATH =
            PLACE.optional("path", Figures.LINE, "The points that a moving exhibit goes round, again and again.");
    public static final Key<MovingExhibit.Body> BODY = PLACE.optional(
            "body",
            choice(MovingExhibit.Body.class),
            "wheelchair",
            "With `path`: whether the exhibit is a robot in the shape of a wheelchair, or a person such as a "
                    + "guide.");

    private static final Section SITE = Section.of("Site", "Where things are.");
    public static final Key<Setting> FLOOR = SITE.optional(
            "floor",
            FLOOR_KEYS,
            "The walls and obstacles. It is needed, unless a `validation` block names another file as its "
                    + "`scenario`.");
    public static final Key<List<Setting>> DOORS =
            SITE.optional("doors", listOf(DOOR), "The openings by which people come and go.");
    public static final Key<List<Setting>> EXHIBITS =
            SITE.optional("exhibits", listOf(PLACE), "The things that visitors may take an interest in.");

    private SiteKeys() {}
}
