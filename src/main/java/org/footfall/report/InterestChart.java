package org.footfall.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.footfall.track.Interest;
import org.footfall.track.Ticks;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.XYSeries;

/** The leading target over time, for the person on foot who stayed longest. */
final class InterestChart {
    private static final int MOST_TICKS = 1800;
    private static final String OTHERS = "others";

    private final boolean isEstimate;
    private final Optional<Integer> person;
    private final List<Interest> history = new ArrayList<>();

    InterestChart(Optional<Integer> person, boolean isEstimate) {
        this.person = person;
        this.isEstimate = isEstimate;
    }

    void add(Interest interest) {
        if (person.isPresent() && interest.id() == person.get() && history.size() < MOST_TICKS) {
            history.add(interest);
        }
    }

    Optional<Picture> draw() {
        if (history.isEmpty()) {
            return Optional.empty();
        }
        // A user's classifier may answer in any order.
        history.sort(Comparator.comparingLong(Interest::tick));
        Map<String, XYSeries> series = new LinkedHashMap<>();
        history.stream()
                .collect(Collectors.groupingBy(Interest::target, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(Charts.COLOURS.size() - 1)
                .forEach(entry -> series.put(entry.getKey(), new XYSeries(entry.getKey())));
        XYSeries others = new XYSeries(OTHERS);
        history.forEach(interest -> series.getOrDefault(interest.target(), others)
                .add(Ticks.seconds(interest.tick()), interest.probability()));
        XYPlot plot = Charts.plot("time (s)", "probability of the leading target");
        int colour = 0;
        for (XYSeries target : series.values()) {
            Charts.addBars(plot, target, 1.2 * Ticks.SECONDS, Charts.COLOURS.get(colour++));
        }
        if (!others.isEmpty()) {
            Charts.addBars(plot, others, 1.2 * Ticks.SECONDS, Charts.COLOURS.get(colour));
        }
        plot.getDomainAxis()
                .setRange(
                        Ticks.seconds(history.get(0).tick() - 1),
                        Ticks.seconds(history.get(history.size() - 1).tick() + 1));
        plot.getRangeAxis().setRange(0, 1);
        String whose = isEstimate ? "Estimated interest of track " : "True interest of body ";
        return Optional.of(Charts.draw(whose + person.orElseThrow(), plot, 1130, 300));
    }
}
