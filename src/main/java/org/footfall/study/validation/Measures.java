package org.footfall.study.validation;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleBiFunction;
import org.footfall.io.Setting;
import org.footfall.math.Segment;
import org.footfall.perception.coherence.Density;
import org.footfall.perception.coherence.Fit;
import org.footfall.perception.coherence.IndicatorHistograms;
import org.footfall.site.Door;
import org.footfall.site.Site;
import org.footfall.study.validation.MeasureKeys.Quantity;
import org.footfall.study.validation.MeasureKeys.Source;
import org.footfall.track.TrackTable;

/** Reads the measures of a validation scenario. */
final class Measures {

    private record Transfer(Source fittedOn, Source scoredOn) implements Measure {
        @Override
        public double of(ObservedRuns observed, ObservedRuns real) {
            return PairMeasures.pairF1(
                    fittedOn == Source.REAL ? real : observed, scoredOn == Source.REAL ? real : observed);
        }

        @Override
        public boolean needsRealData() {
            return fittedOn == Source.REAL || scoredOn == Source.REAL;
        }
    }

    private Measures() {}

    static Map<String, Measure> read(Setting list, Site site) {
        Map<String, Measure> measures = new LinkedHashMap<>();
        for (Setting entry : list.list()) {
            MeasureKeys.KEYS.read(entry);
            Measure measure = measure(entry, site);
            if (measures.put(
                            entry.read(
                                    MeasureKeys.ID, entry.get(MeasureKeys.TYPE).text()),
                            measure)
                    != null) {
                throw entry.get(MeasureKeys.ID).error("another measure has this id");
            }
        }
        return measures;
    }

    private static Measure measure(Setting entry, Site site) {
        Quantity type = entry.read(MeasureKeys.TYPE);
        return switch (type) {
            case CLEARING_TIME -> Measure.meanOf(Passage::clearingTime);
            case FLOW, SPECIFIC_FLOW -> {
                Segment line = entry.has(MeasureKeys.DOOR)
                        ? door(entry, site).line()
                        : entry.read(MeasureKeys.LINE).sides().get(0);
                yield Measure.meanOf(
                        seen -> Passage.flow(seen.tracks(), line) / (type == Quantity.FLOW ? 1 : line.length()));
            }
            case LEFT_BEHIND ->
                (seen, real) -> seen.parts().stream()
                        .mapToDouble(Passage::leftBehind)
                        .max()
                        .orElse(Double.NaN);
            case OUTFLOW -> {
                double from = entry.read(MeasureKeys.FROM);
                double until = entry.read(MeasureKeys.UNTIL);
                yield Measure.meanOf(seen -> Passage.outflow(seen.tracks(), from, until));
            }
            case TIME_IN_AREA -> inZone(entry, Zone::timeInside);
            case SPEED -> inZone(entry, Zone::speed);
            case DENSITY -> inZone(entry, Zone::density);
            case PEAK_COUNT -> inZone(entry, Zone::peakCount);
            case LANE_ORDER -> inZone(entry, Zone::laneOrder);
            case EXIT_SHARE -> {
                Door door = door(entry, site);
                yield inZone(entry, (zone, tracks) -> Passage.exitShare(tracks, zone, door));
            }
            case WALKING_SPEED -> {
                PairMeasures.Who who = entry.read(MeasureKeys.WHO);
                yield (seen, real) -> PairMeasures.walkingSpeed(seen, who);
            }
            case SPACING_NU ->
                ofPairs(entry, (sample, phi) -> Fit.rice(sample.distance()).nu());
            case SPACING_SIGMA ->
                ofPairs(entry, (sample, phi) -> Fit.rice(sample.distance()).sigma());
            case KAPPA_THETA -> ofPairs(entry, (sample, phi) -> Fit.kappa(sample.theta(), Density.Aligned::new));
            case KAPPA_PHI -> ofPairs(entry, (sample, phi) -> Fit.kappa(sample.phi(), phi));
            case CLOSE_STRANGERS -> (seen, real) -> PairMeasures.closeStrangers(seen);
            case PAIR_F1 -> new Transfer(entry.read(MeasureKeys.FITTED_ON), entry.read(MeasureKeys.SCORED_ON));
        };
    }

    private static Door door(Setting entry, Site site) {
        return entry.get(MeasureKeys.DOOR).oneOf("door", site.doorsById());
    }

    private static Measure inZone(Setting entry, ToDoubleBiFunction<Zone, TrackTable> measure) {
        Zone zone = new Zone(entry);
        return Measure.meanOf(seen -> measure.applyAsDouble(zone, seen.tracks()));
    }

    /** The measure is given the pairs' indicators, and the law of φ for their formation. */
    private static Measure ofPairs(
            Setting entry, ToDoubleBiFunction<IndicatorHistograms.Sample, DoubleFunction<Density>> measure) {
        boolean tandem = entry.get(MeasureKeys.WHO)
                .oneOf("formation", new TreeMap<>(Map.of("side_by_side", false, "tandem", true)));
        return (seen, real) -> tandem
                ? measure.applyAsDouble(seen.indicators().tandem, Density.InLine::new)
                : measure.applyAsDouble(seen.indicators().sideBySide, Density.Abreast::new);
    }
}
