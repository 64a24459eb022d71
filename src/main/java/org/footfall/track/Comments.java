package org.footfall.track;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.footfall.io.Units;

/** What the comments above rows of frames state, as PedPy, PeTrack and JuPedSim write them. Each list has every value. */
record Comments(List<String> lines) {
    private static final String NUMBER = "(\\d+(?:[.,]\\d+)?)";

    /** A unit of length, and not of speed or area. */
    private static final String LENGTH =
            "(" + String.join("|", Units.OF_LENGTH.keySet()) + ")\\b(?!/| per\\b|\\^|\\u00b2)";

    private static final List<Pattern> RATES = patterns(
            "frame[ _-]?rate\\D*" + NUMBER, "\\b(?:fps|frames per second) *[:=] *" + NUMBER, NUMBER + " *fps\\b");

    /** A unit on x itself outranks one in a line about positions, and that one any other, which may be of a height. */
    private static final List<Pattern> UNITS = patterns(
            "\\bx *(?:[/(\\[] *(?:in +)?|in +)" + LENGTH,
            "\\b(?:x|xyz?|coordinates?|positions?|units?)\\b.*?(?:\\bin +|[(\\[:=] *)" + LENGTH,
            "\\bin +" + LENGTH);

    private static List<Pattern> patterns(String... patterns) {
        return List.of(patterns).stream()
                .map(pattern -> Pattern.compile(pattern, Pattern.CASE_INSENSITIVE))
                .toList();
    }

    /** Frames a second. */
    List<Double> rates() {
        return find(RATES, number -> Double.valueOf(number.replace(',', '.')));
    }

    /** Metres for each unit of length. */
    List<Double> units() {
        return find(UNITS, name -> Objects.requireNonNull(Units.OF_LENGTH.get(name.toLowerCase(Locale.ROOT))));
    }

    /** By the first pattern that finds anything. */
    private List<Double> find(List<Pattern> patterns, Function<String, Double> value) {
        return patterns.stream()
                .map(pattern -> lines.stream()
                        .flatMap(line -> pattern.matcher(line).results())
                        .map(found -> value.apply(found.group(1)))
                        .toList())
                .filter(values -> !values.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
