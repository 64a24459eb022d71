package org.footfall.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.io.NumberInput;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvSchema;

/**
 * A cursor over the rows under the {@link CsvHeader} of a CSV file. Empty rows are skipped.
 */
public final class CsvReader implements AutoCloseable {
    private static final CsvFactory FACTORY = CsvFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(ShortLines.LONGEST)
                    .build())
            .build();
    static final long MOST_BYTES = 4096L << 20;

    private final Path file;
    private final List<String> cells = new ArrayList<>();
    private final CsvHeader header;
    private final JsonParser parser;
    private int line;

    public CsvReader(Path file, String... needed) {
        this.file = file;
        try {
            Input.checkSize(file, MOST_BYTES);
            BufferedReader text = Input.text(file);
            try {
                header = CsvHeader.find(file, text, List.of(needed));
            } catch (IOException | InputException e) {
                text.close();
                throw e;
            }
            parser = parser(text, header.separator());
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    static JsonParser parser(Reader text, char separator) {
        return FACTORY.createParser(
                new ObjectReadContext.Base() {
                    @Override
                    public CsvSchema getSchema() {
                        return CsvSchema.emptySchema().withColumnSeparator(separator);
                    }
                },
                text);
    }

    private boolean readRow() {
        cells.clear();
        if (parser.nextToken() == null) {
            return false;
        }
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
            if (cells.isEmpty()) {
                line = parser.currentTokenLocation().getLineNr();
            }
            cells.add(parser.getString().strip());
        }
        return true;
    }

    /** The index of a column, or -1 when the file has none of that name. */
    public int column(String name) {
        int index = header.columns().indexOf(name);
        if (index != header.columns().lastIndexOf(name)) {
            throw headerError("two columns are called '" + name + "'");
        }
        return index;
    }

    /**
     * The worth of a column's unit, as the header names it or as the user's option has {@code given} it. They must agree.
     * Null if neither says.
     */
    public @Nullable Double unit(String column, Map<String, Double> known, @Nullable Double given, String option) {
        String name = header.units().getOrDefault(column, "");
        Double worth = known.get(name);
        if (name.isEmpty() || (given != null && (worth == null || worth.isNaN()))) {
            return given;
        }
        if (worth == null || worth.isNaN()) {
            throw headerError(column + " is in the unit " + Text.quoted(name) + ", which needs " + option);
        }
        if (given != null && !given.equals(worth)) {
            throw headerError(column + " is in " + name + ", but " + option + " says " + Text.number(given));
        }
        return worth;
    }

    private InputException headerError(String cause) {
        return new InputException(file + ":" + header.line(), cause);
    }

    public boolean next() {
        try {
            while (readRow()) {
                int filled = cells.size();
                while (filled > 0 && cells.get(filled - 1).isEmpty()) {
                    filled--;
                }
                if (filled > header.columns().size()) {
                    throw error(filled + " values under " + header.columns().size() + " columns");
                }
                if (filled > 0) {
                    return true;
                }
            }
            return false;
        } catch (StreamConstraintsException e) {
            throw error("a quote is never closed, or a value is longer than the limit of " + ShortLines.LONGEST
                    + " characters");
        } catch (JacksonException e) {
            throw error("not valid CSV: " + e.getOriginalMessage());
        }
    }

    /** A cell's text; empty where the row or the file has no such column. */
    public String text(int column) {
        return column < 0 || column >= cells.size() ? "" : CsvWriter.unguard(cells.get(column));
    }

    public double number(int column, Bounds bounds) {
        String cell = text(column);
        double value;
        try {
            value = NumberInput.parseDouble(withPoint(cell), true);
        } catch (NumberFormatException e) {
            throw error(column, "expected a number, but found " + Text.quoted(cell));
        }
        if (!bounds.holds(value)) {
            throw error(column, bounds.complaint(cell));
        }
        return value;
    }

    private String withPoint(String number) {
        return header.separator() == ',' ? number : number.replace(',', '.');
    }

    /** A cell's text, where every letter counts. */
    public String name(int column) {
        if (text(column).indexOf('\uFFFD') >= 0) {
            throw error(column, Text.quoted(text(column)) + " is not UTF-8 text; save the file as CSV in UTF-8");
        }
        return text(column);
    }

    /** Seconds: a number, or an ISO 8601 date and time as Unix time. */
    public double time(int column, Bounds bounds) {
        String cell = text(column);
        if (!IsoTime.resembles(cell)) {
            return number(column, bounds);
        }
        double seconds = IsoTime.seconds(cell);
        if (!bounds.holds(seconds)) {
            throw error(
                    column,
                    "expected seconds, or a time such as 2024-03-05T10:00:00.1Z, but found " + Text.quoted(cell));
        }
        return seconds;
    }

    /** Whether {@link #integer} would take a cell. */
    public boolean isInteger(int column) {
        String cell = text(column);
        if (cell.length() < 10 && StringUtils.isNumeric(cell)) {
            return true;
        }
        String plain = withPoint(cell);
        double value = Text.isNumber(plain) ? Double.parseDouble(plain) : Double.NaN;
        return value == (int) value;
    }

    public int integer(int column) {
        double value = number(column, new Bounds(Integer.MIN_VALUE, Integer.MAX_VALUE));
        if (value != Math.rint(value)) {
            throw error(column, "expected a whole number, but found '" + text(column) + "'");
        }
        return (int) value;
    }

    public <E extends Enum<E>> E choice(int column, Class<E> type) {
        return Text.constant(type, text(column))
                .orElseThrow(() -> error(column, Text.unknown("value", text(column), Text.labels(type))));
    }

    public int line() {
        return header.lastLine() + line;
    }

    public InputException error(String cause) {
        return new InputException(file + ":" + line(), cause);
    }

    private InputException error(int column, String cause) {
        return error("column " + header.columns().get(column) + ": " + cause);
    }

    @Override
    public void close() {
        parser.close();
    }
}
