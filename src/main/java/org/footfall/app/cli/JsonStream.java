package org.footfall.app.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.footfall.io.Json;
import org.footfall.io.Text;
import org.footfall.io.Threads;
import org.footfall.run.Manifest;
import org.footfall.run.Observer;
import org.footfall.scan.Gap;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.Outlook;
import org.footfall.track.Pair;
import org.footfall.track.Primitive;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * Prints results as JSON lines, from a thread of its own. In a live run, the oldest lines are dropped and counted when
 * the reader falls behind. Other runs have no scanner to stall, and wait.
 */
final class JsonStream implements Observer {
    private static final int MOST_LINES = 64;
    private static final long MILLIS_TO_DRAIN = 1000;

    private record Line(
            String type,
            double time,
            String input,
            boolean simulated,
            @Nullable List<Body> tracks,
            @Nullable List<Couple> pairs,
            @Nullable List<Gaze> interest,
            @Nullable List<Outage> gaps) {}

    private record Outage(String scanner, double start, String cause) {}

    private record Body(int id, double x, double y, double vx, double vy, String kind) {}

    private record Couple(int a, int b, String relation, double probability, int group) {}

    private record Gaze(
            int id,
            String target,
            double probability,
            @Nullable String primitive,
            List<List<Double>> ahead) {}

    private final PrintWriter out;
    private final BlockingQueue<Line> lines = new ArrayBlockingQueue<>(MOST_LINES);
    private final Thread printer = Threads.start("stream", () -> Threads.await(this::print));
    private Manifest.Input input = Manifest.Input.LIVE;
    private boolean simulated;
    private long dropped;
    private volatile boolean over;

    JsonStream(PrintWriter out) {
        this.out = out;
    }

    private void print() throws InterruptedException {
        while (!over || !lines.isEmpty()) {
            Line line = lines.poll(50, TimeUnit.MILLISECONDS);
            if (line != null) {
                out.print(Json.line(line));
                out.flush();
            }
        }
    }

    @Override
    public void started(Manifest run) {
        input = run.input();
        simulated = run.cameFromSimulation();
    }

    @Override
    public void tracks(Frame frame) {
        List<Body> bodies = frame.tracks().stream()
                .map(track -> new Body(
                        track.id(),
                        round(track.x()),
                        round(track.y()),
                        round(track.vx()),
                        round(track.vy()),
                        Text.label(track.kind())))
                .toList();
        send(new Line("tracks", Ticks.seconds(frame.tick()), input.label(), simulated, bodies, null, null, null));
    }

    @Override
    public void pairs(long tick, List<Pair> together) {
        List<Couple> couples = together.stream()
                .map(pair -> new Couple(
                        pair.a(), pair.b(), Text.label(pair.relation()), round(pair.probability()), pair.group()))
                .toList();
        send(new Line("pairs", Ticks.seconds(tick), input.label(), simulated, null, couples, null, null));
    }

    @Override
    public void interest(long tick, List<Outlook> outlooks) {
        send(new Line(
                "interest",
                Ticks.seconds(tick),
                input.label(),
                simulated,
                null,
                null,
                outlooks.stream().map(JsonStream::gaze).toList(),
                null));
    }

    @Override
    public void gaps(long tick, List<Gap> open) {
        List<Outage> outages = open.stream()
                .map(gap -> new Outage(gap.scanner(), round(gap.start()), gap.cause()))
                .toList();
        send(new Line("gaps", Ticks.seconds(tick), input.label(), simulated, null, null, null, outages));
    }

    private static Gaze gaze(Outlook outlook) {
        Interest leading = outlook.leading();
        Primitive primitive = leading.primitive();
        return new Gaze(
                leading.id(),
                leading.target(),
                round(leading.probability()),
                primitive == null ? null : Text.label(primitive),
                outlook.ahead().stream()
                        .map(place -> List.of(round(place.x()), round(place.y())))
                        .toList());
    }

    private static double round(double value) {
        return Math.round(1000 * value) / 1000.0;
    }

    private void send(Line line) {
        if (input != Manifest.Input.LIVE) {
            Threads.await(() -> lines.put(line));
            return;
        }
        while (!lines.offer(line)) {
            dropped += lines.poll() == null ? 0 : 1;
        }
    }

    @Override
    public List<String> finished() {
        over = true;
        Threads.await(() -> printer.join(input == Manifest.Input.LIVE ? MILLIS_TO_DRAIN : 0));
        dropped += lines.drainTo(new ArrayList<>());
        return dropped == 0
                ? List.of()
                : List.of(dropped + " lines of the stream were dropped, because its reader was too slow");
    }
}
