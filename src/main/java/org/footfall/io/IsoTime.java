package org.footfall.io;

import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;

/** Dates and times of ISO 8601, as scripts and spreadsheets write them. One without an offset is UTC. */
final class IsoTime {
    private static final int END_OF_DATE = 10;
    private static final DateTimeFormatter FORMAT = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .appendPattern("[ ]['UTC']")
            .parseLenient()
            .optionalStart()
            .appendOffset("+HH", "Z")
            .optionalEnd()
            .parseDefaulting(ChronoField.OFFSET_SECONDS, 0)
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private IsoTime() {}

    /** Quick, since every row of a file asks. */
    static boolean resembles(String text) {
        return text.length() > END_OF_DATE && text.indexOf(':') > 0;
    }

    /** Since 1970; NaN if the text is no such time. */
    static double seconds(String text) {
        try {
            OffsetDateTime time = OffsetDateTime.parse(
                    text.substring(0, END_OF_DATE) + "T"
                            + text.substring(END_OF_DATE + 1).replace(',', '.'),
                    FORMAT);
            return time.toEpochSecond() + 1e-9 * time.getNano();
        } catch (DateTimeException e) {
            return Double.NaN;
        }
    }
}
