package org.footfall.analysis.scoring;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.footfall.evaluation.Metrics;
import org.footfall.math.Ratio;
import org.jspecify.annotations.Nullable;

/** All measures of tracking, over the frames that it is given. */
final class TrackSums implements AutoCloseable {
    final Lives bodies;
    final Lives tracks;

    private final Clear clear = new Clear();
    private final Links links = new Links();
    private final Hota hota;
    private final boolean kinds;
    private @Nullable Identity identity;
    private Hota.@Nullable Scores higher;

    /** {@code kinds} says whether both sides know them, and {@code forPairs} whether to keep who was there together. */
    TrackSums(boolean kinds, boolean forPairs) {
        this.kinds = kinds;
        bodies = new Lives(forPairs);
        tracks = new Lives(forPairs);
        hota = new Hota(links, bodies, tracks);
    }

    /** Gives the frame's matches. */
    List<Likeness> add(FrameComparison at) {
        bodies.add(at.bodies());
        tracks.add(at.tracks());
        hota.add(at);
        return clear.add(at);
    }

    void finish() {
        Identity.Offers offers = new Identity.Offers(bodies.ids(), tracks.ids());
        links.align((ids, close, potential) -> {
            offers.add(ids, close);
            return hota.jaccard(ids, potential);
        });
        identity = new Identity(offers);
        higher = hota.finish();
    }

    Identity identity() {
        return Objects.requireNonNull(identity, "not finished");
    }

    /** The share of true bodies whose track mostly has their kind. One without a track is wrong. */
    private @Nullable Double trackKindAccuracy() {
        IntIntHashMap bodyOf = identity().bodyOf;
        long right = Arrays.stream(bodyOf.keys().toArray())
                .filter(track -> tracks.usualKind(track) == bodies.usualKind(bodyOf.get(track)))
                .count();
        return Ratio.of((double) right, bodies.ids().length);
    }

    Metrics.TrackingScores scores(Metrics.@Nullable TrackingScores visible, Metrics.@Nullable TrackingScores causal) {
        int matched = clear.truePositives;
        long rows = 2L * matched + clear.misses + clear.falsePositives;
        Hota.Scores order = Objects.requireNonNull(higher, "not finished");
        Double meanSquare = Ratio.of(clear.squaredErrorSum, matched);
        double[] shares = Arrays.stream(bodies.ids())
                .mapToDouble(body -> (double) clear.framesMatched(body) / bodies.frames(body))
                .toArray();
        int mostlyTracked =
                (int) Arrays.stream(shares).filter(share -> share > 0.8).count();
        int mostlyLost =
                (int) Arrays.stream(shares).filter(share -> share < 0.2).count();
        return new Metrics.TrackingScores(
                Ratio.of(matched - clear.falsePositives - clear.switches.size(), matched + clear.misses),
                Ratio.of(2.0 * identity().truePositives, (double) rows),
                rows == 0 ? null : order.hota(),
                rows == 0 ? null : order.detection(),
                rows == 0 ? null : order.association(),
                Ratio.of(clear.likenessSum, matched),
                meanSquare == null ? null : Math.sqrt(meanSquare),
                kinds ? Ratio.of(clear.rightKinds, matched) : null,
                kinds ? trackKindAccuracy() : null,
                matched,
                clear.misses,
                clear.falsePositives,
                clear.switches.size(),
                clear.fragmentations,
                mostlyTracked,
                shares.length - mostlyTracked - mostlyLost,
                mostlyLost,
                visible,
                causal,
                List.copyOf(clear.switches));
    }

    @Override
    public void close() {
        try (links) {
            hota.close();
        }
    }
}
