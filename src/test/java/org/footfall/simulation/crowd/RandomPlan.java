package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.scenario.PartyType;
import org.footfall.scenario.Scenario;

/**
 * A random floor, on to which every type of party comes through every door for 90 s. Consecutive seeds take turns: a
 * hall with pillars and furniture, a corridor from door to door, and a corridor between rooms.
 */
final class RandomPlan {
    private static final int MOST_DRAWS = 100;

    private RandomPlan() {}

    static Scenario of(long seed) {
        return Scenario.parse(yaml(seed));
    }

    static String yaml(long seed) {
        Random random = new Random(seed);
        int kind = Math.floorMod(seed, 3);
        for (int draw = 1; ; draw++) {
            String yaml = kind == 0 ? hall(random) : new RandomCorridor(seed / 3, kind == 2, random).yaml();
            try {
                Scenario.parse(yaml);
                return yaml;
            } catch (InputException blocked) {
                // The furniture shut somebody in, which is refused at load. Draw again.
                if (draw == MOST_DRAWS) {
                    throw blocked;
                }
            }
        }
    }

    /** Every type of party, equally often. */
    static String mix() {
        return PartyType.BUILT_IN.stream().map(type -> type.id() + ": 1").collect(Collectors.joining(", ", "{", "}"));
    }

    private static String hall(Random random) {
        double width = random.nextDouble(7, 16);
        double depth = random.nextDouble(6, 12);
        List<String> obstacles = new ArrayList<>();
        if (random.nextBoolean()) {
            double x = random.nextDouble(2.5, width - 2.5);
            double y = random.nextDouble(0, depth - 2);
            obstacles.add(Text.format("{line: [[%f, -1], [%f, %f]]}", x, x, y));
            obstacles.add(Text.format("{line: [[%f, %f], [%f, %f]]}", x, y + random.nextDouble(0.85, 2), x, depth));
        }
        for (int k = random.nextInt(7); k > 0; k--) {
            obstacles.add((random.nextInt(4) == 0 ? "{line: " : "{polygon: ") + box(random, width, depth, 2.5) + "}");
        }
        double west = random.nextDouble(0, depth - 2.5);
        double east = random.nextDouble(0, depth - 2.5);
        double south = random.nextDouble(0, width - 2.5);
        return Text.format(
                """
                duration: 600
                floor: {outline: [[0, 0], [%1$f, 0], [%1$f, %2$f], [0, %2$f]], obstacles: %3$s}
                doors:
                  - {id: west, line: [[0, %4$f], [0, %5$f]]}
                  - {id: east, line: [[%1$f, %6$f], [%1$f, %7$f]]}
                  - {id: south, line: [[%8$f, 0], [%9$f, 0]]}
                exhibits:
                  - {polygon: %10$s, attraction: 0.4, dwell: 5}
                  - {at: [%11$f, %2$f], attraction: 0.4, dwell: 5}
                arrivals:
                  - {from: west, per_minute: [[90, 4], [90, 0]], mix: %12$s}
                  - {from: east, per_minute: [[90, 4], [90, 0]], mix: %12$s}
                  - {from: south, per_minute: [[90, 4], [90, 0]], mix: %12$s}
                """,
                width,
                depth,
                obstacles,
                west,
                west + random.nextDouble(0.9, 2.5),
                east,
                east + random.nextDouble(0.9, 2.5),
                south,
                south + random.nextDouble(0.9, 2.5),
                box(random, width, depth, 1.2),
                random.nextDouble(width),
                mix());
    }

    private static String box(Random random, double width, double depth, double largest) {
        double x = random.nextDouble(width);
        double y = random.nextDouble(depth);
        double angle = random.nextBoolean() ? 0 : random.nextDouble(Math.PI);
        double along = random.nextDouble(0.3, largest);
        double across = random.nextDouble(0.3, largest);
        double ax = along * Math.cos(angle);
        double ay = along * Math.sin(angle);
        double bx = -across * Math.sin(angle);
        double by = across * Math.cos(angle);
        return Text.format(
                "[[%f, %f], [%f, %f], [%f, %f], [%f, %f]]",
                x, y, x + ax, y + ay, x + ax + bx, y + ay + by, x + bx, y + by);
    }
}
