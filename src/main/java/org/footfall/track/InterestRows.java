package org.footfall.track;

import com.carrotsearch.hppc.ObjectIntHashMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.footfall.io.CsvReader;
import org.footfall.io.SortedRows;
import org.jspecify.annotations.Nullable;

/** Any amount of interest, taken in any order, kept on disk and given back in order of time. */
public final class InterestRows implements AutoCloseable {
    private static final Primitive[] PRIMITIVES = Primitive.values();

    /** The columns are the tick, the id with the target and the primitive, and the probability. */
    private final SortedRows rows = new SortedRows(3);

    private final List<String> targets = new ArrayList<>();
    private final ObjectIntHashMap<String> numbers = new ObjectIntHashMap<>();
    private long lastTick = Long.MIN_VALUE;

    /** Reads the {@code interest.csv} that goes with some tracks. {@code cutOff} is as in {@link TrackFile#openCutOff}. */
    public static InterestRows read(Path file, TrackFile about, boolean cutOff) {
        InterestRows rows = new InterestRows();
        try (CsvReader csv = new CsvReader(file, cutOff, InterestFile.NEEDED)) {
            InterestFile.read(csv, about.description, rows::add);
        } catch (RuntimeException e) {
            rows.close();
            throw e;
        }
        return rows;
    }

    @SuppressWarnings("EnumOrdinal")
    public void add(Interest interest) {
        int target = numbers.getOrDefault(interest.target(), targets.size());
        if (target == targets.size()) {
            numbers.put(interest.target(), target);
            targets.add(interest.target());
        }
        Primitive primitive = interest.primitive();
        int state = target * (PRIMITIVES.length + 1) + (primitive == null ? PRIMITIVES.length : primitive.ordinal());
        rows.add(
                interest.tick(),
                (long) interest.id() << 32 | state,
                Double.doubleToRawLongBits(interest.probability()));
        lastTick = Math.max(lastTick, interest.tick());
    }

    public boolean isEmpty() {
        return targets.isEmpty();
    }

    /** The time of the last row, in seconds. */
    public double end() {
        return Ticks.seconds(lastTick);
    }

    /** Gives each row, and then null. Rows of one tick come as they were added. */
    public Supplier<@Nullable Interest> inOrder() {
        SortedRows.Cursor row = rows.read();
        return () -> {
            if (!row.next()) {
                return null;
            }
            int state = (int) row.get(1);
            int primitive = state % (PRIMITIVES.length + 1);
            return new Interest(
                    row.get(0),
                    (int) (row.get(1) >> 32),
                    targets.get(state / (PRIMITIVES.length + 1)),
                    row.getDouble(2),
                    primitive == PRIMITIVES.length ? null : PRIMITIVES[primitive]);
        };
    }

    @Override
    public void close() {
        rows.close();
    }
}
