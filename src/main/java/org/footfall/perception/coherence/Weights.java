package org.footfall.perception.coherence;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.footfall.io.Bounds;
import org.footfall.io.Resources;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Yaml;

/**
 * The default model: two logistic regressions on the {@link Cue}s. The first sees each pair alone, and the second also
 * sees what the first makes of the pairs around it.
 */
public record Weights(Map<String, Double> alone, Map<String, Double> inCompany) {
    public static final Weights SHIPPED = read(Yaml.parse("weights.yaml", Resources.text(Weights.class, "weights.yaml"))
            .get("weights"));

    public static Weights read(Setting weights) {
        weights.allowKeys("alone", "in_company");
        return new Weights(
                read(weights.get("alone"), Cue.FIRST_OF_COMPANY.index()), read(weights.get("in_company"), Cue.COUNT));
    }

    private static Map<String, Double> read(Setting setting, int count) {
        List<String> names = Text.labels(Cue.class).subList(0, count);
        setting.allowKeys(names);
        return named(names.stream()
                .mapToDouble(name -> setting.get(name).number(new Bounds(-1000, 1000)))
                .toArray());
    }

    /** Rounded, so that a file holds exactly the model that was fitted. */
    static Map<String, Double> named(double[] values) {
        Map<String, Double> named = new LinkedHashMap<>();
        for (int k = 0; k < values.length; k++) {
            named.put(Text.labels(Cue.class).get(k), Math.round(values[k] * 1000) / 1000.0);
        }
        return named;
    }

    static double[] values(Map<String, Double> named) {
        return Text.labels(Cue.class).stream()
                .filter(named::containsKey)
                .mapToDouble(name -> named.getOrDefault(name, 0.0))
                .toArray();
    }
}
