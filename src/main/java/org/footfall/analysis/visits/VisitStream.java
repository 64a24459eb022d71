package org.footfall.analysis.visits;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.InterestFile;
import org.footfall.track.InterestRows;
import org.footfall.track.Pair;
import org.footfall.track.PairFile;
import org.footfall.track.ResultSink;
import org.footfall.track.Scale;
import org.footfall.track.TrackFile;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** Counts visits as results come. Each frame waits for its interest, and the stays wait on disk for their parties. */
public final class VisitStream implements ResultSink, AutoCloseable {
    /** A frame, or the end of a track after the frame of a tick. */
    private record Waiting(long tick, @Nullable Frame frame, int ended) {}

    private final Queue<Waiting> waiting = new ConcurrentLinkedQueue<>();
    private final List<Interest> interests = new ArrayList<>();
    private final StayLog stays = new StayLog();
    private final VisitCounter counter;
    private long lastTick;

    /** The truth's stays are what the simulated visitors did, and the others are estimates. */
    public VisitStream(Site site, boolean isTruth) {
        counter = isTruth ? VisitCounter.ofTruth(site, stays::add) : VisitCounter.ofEstimates(site, stays::add);
    }

    @Override
    public void frame(Frame frame) {
        if (!frame.tracks().isEmpty()) {
            lastTick = frame.tick();
            waiting.add(new Waiting(lastTick, frame, 0));
        }
    }

    @Override
    public void ended(int id) {
        waiting.add(new Waiting(lastTick, null, id));
    }

    @Override
    public void interest(Interest interest) {
        interestKnownUntil(interest.tick() - 1);
        interests.add(interest);
    }

    @Override
    public void interestKnownUntil(long tick) {
        while (!waiting.isEmpty() && waiting.element().tick <= tick) {
            Waiting next = waiting.remove();
            if (next.frame == null) {
                counter.ended(next.ended);
            } else {
                interests.removeIf(interest -> interest.tick() < next.tick);
                counter.frame(next.frame, interests);
                interests.clear();
            }
        }
    }

    @Override
    public void pair(Pair pair) {
        if (pair.relation().isCoherent()) {
            stays.link(pair.key());
        }
    }

    /** Takes a folder's files, in place of results as they come. */
    public void read(Path folder) {
        try (TrackFile tracks = TrackFile.open(folder.resolve(TrackWriter.FILE), Scale.UNSTATED);
                InterestRows rows = InterestRows.read(folder.resolve(InterestFile.FILE), tracks, false)) {
            PairFile.readCoherent(folder.resolve(PairFile.FILE)).keySet().forEach(stays::link);
            Supplier<@Nullable Interest> inOrder = rows.inOrder();
            tracks.play(new TrackSink() {
                private @Nullable Interest next = inOrder.get();

                @Override
                public void frame(Frame frame) {
                    VisitStream.this.frame(frame);
                    for (; next != null && next.tick() <= frame.tick(); next = inOrder.get()) {
                        interest(next);
                    }
                    interestKnownUntil(frame.tick());
                }

                @Override
                public void ended(int id) {
                    VisitStream.this.ended(id);
                }
            });
        }
    }

    /** Once, when all results have come. It writes the stays into a folder. */
    public VisitFigures figures(Path folder) {
        interestKnownUntil(Long.MAX_VALUE);
        VisitFigures figures = counter.finish();
        stays.write(folder);
        return figures;
    }

    @Override
    public void close() {
        stays.close();
    }
}
