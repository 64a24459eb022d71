package org.footfall.sensor.recording;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.footfall.io.Text;
import org.footfall.scan.Scan;
import org.footfall.sensor.health.OffsetEstimator;
import org.footfall.site.Rig;
import org.footfall.track.Ticks;

/** The time of every scan of a bag, by one clock and from the first scan. */
final class ScanTimes {
    /** Scanners' messages overtake each other by up to this many seconds in any recorder. */
    private static final double USUAL_DISORDER = 1;

    private final Bag bag;
    private final Trajectories trajectories;
    private final Map<String, Integer> scannerOfTopic = new HashMap<>();
    private final Map<Integer, StampRepair> repairs = new TreeMap<>();
    private final OptionalDouble statedStart;
    /** By scanner, in the order of the file: the mended stamps, and how far they are ahead. */
    private final double[][] stamps;

    private final double[] offsets;
    private final BitSet byWalkers = new BitSet();
    private final BitSet unconfirmed = new BitSet();

    ScanTimes(
            Bag bag,
            Trajectories trajectories,
            int scanners,
            Map<Integer, ScanTopic> topics,
            OptionalDouble statedStart) {
        this.bag = bag;
        this.trajectories = trajectories;
        this.statedStart = statedStart;
        stamps = new double[scanners][0];
        Map<Integer, LoggedOffsets.Timing> timings = new TreeMap<>();
        topics.forEach((scanner, topic) -> {
            StampRepair repair = topic.repair();
            double[] times = repair.times();
            scannerOfTopic.put(topic.name, scanner);
            repairs.put(scanner, repair);
            stamps[scanner] = times;
            repair.delay()
                    .ifPresent(delay -> timings.put(
                            scanner,
                            new LoggedOffsets.Timing(
                                    StatUtils.min(times), StatUtils.max(times), delay, topic.sweep())));
        });
        offsets = LoggedOffsets.of(scanners, timings);
    }

    /**
     * Checks the offsets against the walkers that several scanners see. Those find what the log times cannot show, and
     * tell a slow link from a wrong clock. With {@code roughPoses}, only walkers who go both ways are believed.
     */
    void checkOffsets(Rig rig, boolean roughPoses) {
        if (repairs.size() < 2 || !trajectories.isEmpty()) {
            return;
        }
        OffsetEstimator estimator = new OffsetEstimator(rig);
        play(estimator::accept);
        estimator.offsets().forEach((scanner, seen) -> {
            double total = offsets[scanner] + seen.seconds();
            boolean stampsAgree = Math.abs(total) < Math.min(OffsetEstimator.LEAST, Math.abs(seen.seconds()));
            if ((seen.confirmed() || !roughPoses)
                    && (stampsAgree || Math.abs(seen.seconds()) > OffsetEstimator.LEAST)) {
                offsets[scanner] = stampsAgree ? 0 : total;
                byWalkers.set(scanner);
                unconfirmed.set(scanner, !seen.confirmed());
            }
        });
        // The scanner that the walkers were measured against may itself have been shifted.
        if (Arrays.stream(offsets).allMatch(offset -> offset != 0)) {
            double common = offsets[repairs.keySet().iterator().next()];
            Arrays.setAll(
                    offsets, k -> Math.abs(offsets[k] - common) < OffsetEstimator.LEAST ? 0 : offsets[k] - common);
        }
    }

    private DoubleSummaryStatistics span() {
        return IntStream.range(0, stamps.length)
                .boxed()
                .flatMapToDouble(scanner -> Arrays.stream(stamps[scanner]).map(stamp -> stamp - offsets[scanner]))
                .summaryStatistics();
    }

    /** The stamp of time 0, in seconds since 1970. */
    double start() {
        double first = span().getMin();
        return Math.min(statedStart.orElse(first), first);
    }

    double end() {
        return span().getMax();
    }

    /** Gives the scans in order of time, for as long as the taker says yes. */
    void play(Predicate<Scan> taker) {
        double start = start();
        double[][] times = new double[stamps.length][];
        Arrays.setAll(
                times,
                scanner -> Arrays.stream(stamps[scanner])
                        .map(stamp -> Math.rint(1e6 * (stamp - offsets[scanner] - start)) / 1e6)
                        .toArray());
        try (ScanSorter sorter = new ScanSorter(times, taker)) {
            bag.read((topic, message, logged) -> {
                Integer scanner = scannerOfTopic.get(Survey.bare(topic));
                // A bag that is still being written has more scans than it had.
                return scanner == null
                        || message.fault().isPresent()
                        || sorter.count(scanner) == times[scanner].length
                        || sorter.add(trajectories
                                .posed(message)
                                .from(scanner, times[scanner][sorter.count(scanner)])
                                .asRecorded());
            });
        }
    }

    /** What was mended. {@code fileOrder} is the topic of each scan, as the file has them. */
    List<String> notices(Rig rig, List<ScanTopic> fileOrder) {
        List<String> notices = new ArrayList<>();
        double start = start();
        repairs.forEach((scanner, repair) -> {
            String id = rig.scanners().get(scanner).id();
            notices.addAll(repair.notices(id, start + offsets[scanner]));
            if (offsets[scanner] != 0) {
                notices.add(Text.format(
                        "the clock of scanner '%s' has an offset of %+.2f s, as %s; the offset was removed%s",
                        id,
                        offsets[scanner],
                        byWalkers.get(scanner)
                                ? "the walkers that other scanners see too show"
                                : "the recorder's log times show",
                        unconfirmed.get(scanner) ? ", but a wrong pose in the rig could look the same" : ""));
            }
        });
        disorder(fileOrder)
                .ifPresent(seconds -> notices.add(Text.format(
                        "scans were stored up to %.1f s out of order, and were read in order of time", seconds)));
        return notices;
    }

    private OptionalDouble disorder(List<ScanTopic> fileOrder) {
        int[] read = new int[stamps.length];
        double latest = Double.NEGATIVE_INFINITY;
        double most = 0;
        boolean overtakesItself = false;
        for (ScanTopic topic : fileOrder) {
            Integer scanner = scannerOfTopic.get(topic.name);
            if (scanner != null) {
                int scan = read[scanner]++;
                double time = stamps[scanner][scan] - offsets[scanner];
                latest = Math.max(latest, time);
                most = Math.max(most, latest - time);
                overtakesItself |= scan > 0 && stamps[scanner][scan] < stamps[scanner][scan - 1] - Ticks.SECONDS / 2;
            }
        }
        return most > USUAL_DISORDER || overtakesItself ? OptionalDouble.of(most) : OptionalDouble.empty();
    }
}
