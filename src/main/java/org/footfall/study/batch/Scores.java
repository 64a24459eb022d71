package org.footfall.study.batch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ClassUtils;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Json;
import org.footfall.io.Setting;
import org.footfall.io.Text;

/** The numbers of a run's {@code metrics.json}, by their paths, such as {@code tracking.visible.mota}. */
public final class Scores {
    /** Shown unless others are asked for. */
    public static final List<String> HEADLINES =
            List.of("tracking.mota", "tracking.idf1", "coherence.f1", "interest.accuracy");

    /** The same, where there is no rig. */
    public static final List<String> OF_VISITS = List.of(
            "visits.truth.crowded_seconds",
            "visits.truth.exhibits_seen",
            "visits.truth.evenness",
            "visits.truth.turned_away",
            "visits.truth.visit_length");

    private static final Pattern STOPPED_SHARE = Pattern.compile("visits\\.truth\\.exhibits\\.(.+)\\.stopped_share");
    private static final Set<String> NOT_SCORES = Set.of("format", "confusion");

    private Scores() {}

    public static Map<String, Double> of(Metrics metrics) {
        Map<String, Double> scores = new LinkedHashMap<>();
        gather("", Json.plain(metrics), scores);
        return scores;
    }

    private static void gather(String path, Object value, Map<String, Double> scores) {
        if (value instanceof Number number) {
            scores.put(path, number.doubleValue());
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, child) -> {
                if (!NOT_SCORES.contains(String.valueOf(key))) {
                    gather(path.isEmpty() ? String.valueOf(key) : path + "." + key, child, scores);
                }
            });
        }
    }

    /** Refuses a name that no run can have. It follows the fields of {@link Metrics}; below a map, any key may exist. */
    public static String checked(Setting name, String text) {
        Class<?> type = Metrics.class;
        for (String step : text.split("\\.", -1)) {
            if (type == Map.class) {
                return text;
            }
            Map<String, Class<?>> fields = Json.fields(type);
            type = fields.get(step);
            if (type == null) {
                throw name.error(Text.unknown("score", step, fields.keySet()));
            }
        }
        if (!Number.class.isAssignableFrom(ClassUtils.primitiveToWrapper(type))) {
            throw name.error("'" + text + "' is no single score; name one such as " + HEADLINES.get(0));
        }
        return text;
    }

    /** Whether a score is only of the visitors who left before the run ended. */
    public static boolean isOfWholeVisits(String name) {
        return name.matches("visits\\..*\\.(visit_length|sweep_rate|diligent_share|exhibits_seen|seen_share)");
    }

    /** The exhibit's id, if a score is the true share of all visitors who stopped at one. */
    public static Optional<String> exhibitOfStoppedShare(String name) {
        return Optional.of(STOPPED_SHARE.matcher(name)).filter(Matcher::matches).map(match -> match.group(1));
    }

    /** Whether a score of classification is 1 when nothing is lost. */
    public static boolean isShare(String name) {
        return name.matches(".*(precision|recall|f1|accuracy)");
    }

    /** The same score for a perfect tracker's tracks, if it is one of classification. */
    public static Optional<String> onTrueTracks(String name) {
        return Optional.of(name)
                .filter(any -> name.matches("(coherence|interest)\\.(?!on_true_tracks|causal).*"))
                .map(any -> name.replaceFirst("\\.", ".on_true_tracks."));
    }
}
