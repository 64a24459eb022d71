package org.footfall.report;

import com.carrotsearch.hppc.IntArrayList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.footfall.io.Text;
import org.footfall.run.PointFile;
import org.footfall.track.Ticks;

/** The scan points of the replay. Each list of points has x and y as differences from the point before. */
final class ReplayPoints {
    /** The foreground at one tick. */
    record Moment(long tick, PackedInts points) {}

    private final List<Moment> moments = new ArrayList<>();
    private final IntArrayList still = new IntArrayList();
    private final IntArrayList moving = new IntArrayList();
    private long tick;
    private boolean cutShort;

    void read(Path file) {
        cutShort = PointFile.read(file, point -> {
            if (point.tick() != tick) {
                finishMoment();
                tick = point.tick();
            }
            (point.moving() ? moving : still).add(Drawn.cm(point.x()), Drawn.cm(point.y()));
        });
        finishMoment();
    }

    private void finishMoment() {
        if (!moving.isEmpty()) {
            moments.add(new Moment(tick, differences(moving)));
            moving.clear();
        }
    }

    private static PackedInts differences(IntArrayList points) {
        int[] steps = points.toArray();
        for (int k = steps.length - 1; k >= 2; k--) {
            steps[k] -= steps[k - 2];
        }
        return new PackedInts(steps);
    }

    PackedInts still() {
        return differences(still);
    }

    List<Moment> moments() {
        return moments;
    }

    /** The median number of ticks from one moment to the next. */
    long step() {
        return IntStream.range(1, moments.size())
                .mapToLong(k -> moments.get(k).tick - moments.get(k - 1).tick)
                .sorted()
                .skip(Math.max(0, moments.size() - 1) / 2)
                .findFirst()
                .orElse(1);
    }

    Optional<String> note() {
        if (cutShort) {
            return Optional.of("Scan points are kept up to " + Text.number(Ticks.seconds(tick)) + " s.");
        }
        return step() == 1
                ? Optional.empty()
                : Optional.of("Scan points are kept for one moment in every " + Text.number(Ticks.seconds(step()))
                        + " s, and dragging the slider stops at those moments.");
    }
}
