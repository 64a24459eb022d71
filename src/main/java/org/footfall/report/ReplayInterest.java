package org.footfall.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.LongStream;
import org.footfall.io.Text;
import org.footfall.track.Interest;
import org.footfall.track.Ticks;

/** The times in which a body's interest keeps to one target. Whenever there are too many, the shortest are left out. */
final class ReplayInterest {
    private static final class Span {
        final Interest first;
        int ticks;
        float probabilities;

        Span(Interest first) {
            this.first = first;
        }

        long end() {
            return first.tick() + ticks;
        }
    }

    private final int mostSpans;
    private final List<Span> finished = new ArrayList<>();
    private final Map<Integer, Span> open = new HashMap<>();
    private int fewestTicks = 1;
    private long nextSweep = Long.MIN_VALUE;

    ReplayInterest(int mostSpans) {
        this.mostSpans = mostSpans;
    }

    void add(Interest interest) {
        if (interest.target().equals(Interest.NONE)) {
            return;
        }
        Span span = open.get(interest.id());
        if (span == null
                || span.end() != interest.tick()
                || !span.first.target().equals(interest.target())) {
            span = new Span(interest);
            Optional.ofNullable(open.put(interest.id(), span)).ifPresent(this::finish);
        }
        span.ticks++;
        span.probabilities += (float) interest.probability();
        if (interest.tick() >= nextSweep) {
            nextSweep = interest.tick() + 60L * Ticks.PER_SECOND;
            finishBefore(interest.tick());
        }
    }

    private void finishBefore(long tick) {
        open.values().stream().filter(span -> span.end() < tick).forEach(this::finish);
        open.values().removeIf(span -> span.end() < tick);
    }

    private void finish(Span span) {
        if (span.ticks >= fewestTicks) {
            finished.add(span);
        }
        while (finished.size() > mostSpans) {
            fewestTicks *= 2;
            finished.removeIf(each -> each.ticks < fewestTicks);
        }
    }

    /**
     * After the last row. For each span: the id, the first tick, the number of ticks, then 0 and an index into the
     * places or 1 and a track's id, and the mean probability in percent.
     */
    long[] spans(List<String> places) {
        finishBefore(Long.MAX_VALUE);
        return finished.stream()
                .flatMapToLong(span -> {
                    OptionalInt track = span.first.track();
                    return LongStream.of(
                            span.first.id(),
                            span.first.tick(),
                            span.ticks,
                            track.isPresent() ? 1 : 0,
                            track.orElseGet(() -> places.indexOf(span.first.target())),
                            Math.round(100 * span.probabilities / span.ticks));
                })
                .toArray();
    }

    Optional<String> note() {
        return fewestTicks == 1
                ? Optional.empty()
                : Optional.of("Interest that lasted less than " + Text.number(Ticks.seconds(fewestTicks))
                        + " s is left out.");
    }
}
