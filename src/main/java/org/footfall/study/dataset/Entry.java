package org.footfall.study.dataset;

import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/**
 * One run of a dataset, as its {@code entry.json} and the manifest have it.
 *
 * @param parameters what it drew, as changes to the scenario
 * @param sha256 of each of its files
 */
public record Entry(
        String name, long seed, List<String> parameters, Map<String, Double> statistics, Map<String, String> sha256) {
    static final String FILE = "entry.json";

    String split() {
        return StringUtils.substringBefore(name, '/');
    }
}
