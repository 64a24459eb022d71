package org.footfall.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.footfall.io.Text;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Track;

/**
 * The paths of all bodies of a run, in a bounded number of corners. Whenever there are too many, the paths are
 * simplified with a wider tolerance. Those who stand then cost next to nothing, and those who walk still move smoothly.
 */
final class ReplayPaths {
    /** What a path takes besides its corners, counted in corners. */
    private static final int OVERHEAD = 10;

    /** A time in which one body is present and of one kind. It has {@link Polyline#steps} from the tick {@code start}. */
    record Stretch(int id, int kind, long start, PackedInts steps) {}

    private record Open(Kind kind, long start, Polyline line) {}

    private final int mostCorners;
    private final List<Stretch> finished = new ArrayList<>();
    private final Map<Integer, Open> open = new LinkedHashMap<>();
    private int corners;
    private int tolerance;

    /** The sum of the tolerances so far, since each simplifies the result of the last. */
    private int error;

    /** One in this many stretches is kept, where even their ends would be too many. */
    private int stride = 1;

    private long ended;

    ReplayPaths(int mostCorners) {
        this.mostCorners = mostCorners;
    }

    void add(Frame frame) {
        extend(frame);
        if (open.size() > frame.tracks().size()) {
            finishBefore(frame.tick());
        }
        // The present crowd must have room, however large it is.
        while (corners > Math.max(mostCorners, 4 * OVERHEAD * open.size())) {
            thin();
        }
    }

    private void extend(Frame frame) {
        for (Track track : frame.tracks()) {
            Open path = open.get(track.id());
            int x = Drawn.cm(track.x());
            int y = Drawn.cm(track.y());
            if (path != null && path.kind == track.kind() && lastTick(path) == frame.tick() - 1) {
                corners += path.line.add(path.line.lastTick() + 1, x, y, tolerance) ? 1 : 0;
            } else {
                if (path != null) {
                    finish(track.id(), path);
                }
                open.put(track.id(), new Open(track.kind(), frame.tick(), new Polyline(x, y)));
            }
        }
    }

    private static long lastTick(Open path) {
        return path.start + path.line.lastTick();
    }

    private void finishBefore(long tick) {
        open.entrySet().removeIf(entry -> {
            boolean gone = lastTick(entry.getValue()) < tick;
            if (gone) {
                finish(entry.getKey(), entry.getValue());
            }
            return gone;
        });
    }

    private void finish(int id, Open path) {
        int[] steps = path.line.steps();
        if (ended++ % stride == 0) {
            finished.add(new Stretch(id, Drawn.kind(path.kind), path.start, new PackedInts(steps)));
            corners += OVERHEAD + 2;
        } else {
            corners -= Math.max(0, steps.length / 3 - 2);
        }
    }

    private void thin() {
        if ((OVERHEAD + 2) * finished.size() > mostCorners / 2 && finished.size() > 1) {
            stride *= 2;
            Thinning.halve(finished);
        } else {
            tolerance = Math.max(1, 2 * tolerance);
            error += tolerance;
            finished.replaceAll(path -> new Stretch(
                    path.id,
                    path.kind,
                    path.start,
                    new PackedInts(Polyline.of(path.steps.values(), tolerance).steps())));
            open.replaceAll((id, path) -> new Open(path.kind, path.start, Polyline.of(path.line.steps(), tolerance)));
        }
        corners = finished.stream()
                        .mapToInt(path -> OVERHEAD + path.steps.size() / 3)
                        .sum()
                + open.values().stream()
                        .mapToInt(path -> path.line.innerCorners())
                        .sum();
    }

    /** After the last frame. */
    List<Stretch> stretches() {
        finishBefore(Long.MAX_VALUE);
        return finished;
    }

    /** The most by which a drawn place differs from the file's, in centimetres and apart from rounding to those. */
    int error() {
        return (int) Math.ceil(Math.sqrt(2) * error);
    }

    /** Says what was thinned, if anything. */
    Optional<String> note(String bodies) {
        String simplified =
                error == 0 ? "" : Text.format("The paths of the %s are simplified by up to %d cm. ", bodies, error());
        String sampled = stride == 1 ? "" : Text.format("Only one in %d of the %s is shown.", stride, bodies);
        return Optional.of((simplified + sampled).strip()).filter(text -> !text.isEmpty());
    }
}
