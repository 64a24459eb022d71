package org.footfall.io;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Names and numbers as users read them. */
public final class Text {
    private static final Map<Enum<?>, String> LABELS = new ConcurrentHashMap<>();

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d+)([eE][-+]?\\d+)?");

    private Text() {}

    /** Stricter than Java's parser, which also takes "1d" and "NaN". */
    static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    /** At most three decimals, and no trailing zeros. */
    public static String number(double value) {
        return Double.isFinite(value) && Math.abs(value) < 1e15
                ? BigDecimal.valueOf(Math.round(value * 1000), 3)
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(value);
    }

    /** With up to some significant digits, and no exponent. */
    public static String significant(double value, int digits) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** In kB, MB, GB or TB, to two digits. */
    public static String bytes(long count) {
        int power = (int) Math.max(1, Math.min(4, Math.log10((double) count) / 3));
        return significant(count / Math.pow(1000, power), 2) + " " + "kMGT".charAt(power - 1) + "B";
    }

    /** Words as a POSIX shell reads them back. */
    public static String command(Object... words) {
        return Arrays.stream(words)
                .map(String::valueOf)
                .map(word -> word.matches("[\\w./=:,+-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    /** A piece of a user's file for a message, cut short if it is long. */
    public static String quoted(String text) {
        return "'" + StringUtils.abbreviate(text, 40) + "'";
    }

    public static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    /** The spelling of an enum constant in files. */
    public static String label(Enum<?> constant) {
        return LABELS.computeIfAbsent(constant, any -> any.name().toLowerCase(Locale.ROOT));
    }

    public static List<String> labels(Class<? extends Enum<?>> type) {
        return Arrays.stream(type.getEnumConstants()).map(Text::label).toList();
    }

    /** The constant with this label, whatever its case and whether spaces, hyphens or underscores join its words. */
    public static <E extends Enum<E>> Optional<E> constant(Class<E> type, String label) {
        String name = label.strip().replace(' ', '_').replace('-', '_');
        for (E each : type.getEnumConstants()) {
            if (each.name().equalsIgnoreCase(name)) {
                return Optional.of(each);
            }
        }
        return Optional.empty();
    }

    /** Says that a name is unknown, and suggests the nearest known one or else lists them all. */
    public static String unknown(String what, String name, Collection<String> known) {
        LevenshteinDistance edits =
                new LevenshteinDistance(Math.min(Math.max(0, name.length() - 1), 2 + Math.min(name.length(), 100) / 6));
        String lower = name.toLowerCase(Locale.ROOT);
        ToIntFunction<String> distance = each -> edits.apply(each.toLowerCase(Locale.ROOT), lower);
        String advice = known.stream()
                .filter(each -> distance.applyAsInt(each) >= 0)
                .min(Comparator.comparingInt(distance))
                .map(nearest -> "did you mean '" + nearest + "'?")
                .orElse(known.isEmpty() ? "there are none" : "known: " + String.join(", ", known));
        return "unknown " + what + " " + quoted(name) + "; " + advice;
    }

    /** The way from a folder to a file, with the slashes that every system reads. */
    public static String path(Path folder, Path file) {
        return FilenameUtils.separatorsToUnix(folder.toAbsolutePath()
                .normalize()
                .relativize(file.toAbsolutePath().normalize())
                .toString());
    }
}
