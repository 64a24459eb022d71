package org.footfall.study.validation;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.footfall.scenario.Scenario;

/**
 * One variant of a validation scenario.
 *
 * @param real what real people did, by measure
 */
record Case(String id, Scenario scenario, Map<String, Measure> measures, Map<String, Double> real) {
    /**
     * What was measured.
     *
     * @param simulated by measure; without those that need real data which was not given
     * @param faults bodies that were stuck, and steps through a wall
     */
    record Result(String id, Map<String, Double> simulated, Map<String, Double> real, int faults) {}

    /** Real data, if there is any, takes the place of the stored real figures. */
    Result measure(ObservedRuns observed, ObservedRuns data) {
        boolean hasData = !data.parts().isEmpty();
        Map<String, Double> values = new LinkedHashMap<>();
        Map<String, Double> reference = new LinkedHashMap<>(real);
        measures.forEach((name, measure) -> {
            if (hasData || !measure.needsRealData()) {
                values.put(name, measure.of(observed, data));
            }
            if (hasData) {
                reference.computeIfPresent(name, (key, stored) -> measure.of(data, data));
            }
        });
        int faults = observed.parts().stream()
                .map(ObservedRun::figures)
                .filter(Objects::nonNull)
                .mapToInt(figures -> figures.stuck() + figures.throughWall())
                .sum();
        return new Result(id, values, reference, faults);
    }
}
