package org.footfall.perception.coherence;

import static org.footfall.io.Values.number;

import java.util.LinkedHashMap;
import java.util.Map;
import org.footfall.io.Key;
import org.footfall.io.Resources;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.ValueType;
import org.footfall.io.Yaml;

/**
 * The default model: two logistic regressions on the {@link Cue}s. The first sees each pair alone, and the second also
 * sees what the first makes of the pairs around it.
 */
public record Weights(Map<String, Double> alone, Map<String, Double> inCompany) {
    private static final ValueType<Double> WEIGHT = number(-1000, 1000);

    private static final Section OF_PAIR = Section.of(
            "Weights of a pair",
            "Each key is a cue, which is something measured about two tracks. Its value is the weight of that "
                    + "cue in a logistic regression.");
    private static final Section OF_COMPANY = OF_PAIR.extend(
            "Weights in company", "The second regression also sees what the first makes of the pairs nearby.");

    static {
        for (Cue cue : Cue.values()) {
            (cue.index() < Cue.FIRST_OF_COMPANY.index() ? OF_PAIR : OF_COMPANY)
                    .needed(Text.label(cue), WEIGHT, meaning(cue));
        }
    }

    public static final Section KEYS = Section.of(
            "Weights",
            "The parameters of the default method of coherence, as `footfall calibrate pairs --model default` "
                    + "writes them.");
    private static final Key<Setting> ALONE =
            KEYS.needed("alone", OF_PAIR, "The weights of the first regression, which sees each pair by itself.");
    private static final Key<Setting> IN_COMPANY =
            KEYS.needed("in_company", OF_COMPANY, "The weights of the second regression, which gives the verdict.");

    public static final Weights SHIPPED = read(Yaml.parse("weights.yaml", Resources.text(Weights.class, "weights.yaml"))
            .get("weights"));

    public static Weights read(Setting weights) {
        KEYS.read(weights);
        return new Weights(read(weights.read(ALONE), OF_PAIR), read(weights.read(IN_COMPANY), OF_COMPANY));
    }

    private static Map<String, Double> read(Setting setting, Section cues) {
        return named(cues.keys().stream()
                .mapToDouble(cue -> WEIGHT.read(setting.get(cue)))
                .toArray());
    }

    private static String meaning(Cue cue) {
        return switch (cue) {
            case PRIOR -> "A cue that is always 1, so its weight is the constant term.";
            case DISTANCE -> "The mean logarithm of their distance, which is held between 0.6 and 4 m.";
            case TIME ->
                "The logarithm of their seconds together. Evidence grows with this, and not with the number of "
                        + "samples.";
            case DISTANCE_BY_TIME -> "The product of the cues `distance` and `time`, or 0 where `time` is negative.";
            case ENDS ->
                "The sum of the logarithms of their distance at their first and at their last moment together.";
            case VELOCITY -> "The mean difference of their velocities, as a share of their speed.";
            case DRIFT -> "The logarithm of the speed at which they drift apart or past each other.";
            case ENTRY_AND_EXIT -> "How far apart they enter and leave, in logarithms of metres walked.";
            case CROWDING ->
                "The mean logarithm of the number of others near them. The more there are, the likelier it is that "
                        + "a stranger is close.";
            case PUSHING -> "The share of the time in which one is close behind the other's cart.";
            case WHEELS -> "The share of the time in which either is on wheels.";
            case BEST_LINK -> "The probability of their likeliest common companion, by the first regression.";
            case LINKS -> "The logarithm of one plus the expected number of their common companions.";
            case LINKS_BY_DISTANCE -> "The product of the cues `links` and `distance`.";
            case RIVALS -> "For both of them, the probability of having a companion who is not also the other's.";
            case RIVALS_BY_CROWDING -> "The product of the cues `rivals` and `crowding`.";
        };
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
