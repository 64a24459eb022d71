package org.footfall.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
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
 * A cursor over the rows of a CSV file. The header is the first line that holds every needed column, and it settles
 * the separator. Empty rows are skipped.
 */
public final class CsvReader implements AutoCloseable {
    private static final CsvFactory FACTORY = CsvFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(ShortLines.LONGEST)
                    .build())
            .build();
    static final long MOST_BYTES = 4096L << 20;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MOST_LINES_ABOVE_HEADER = 50;

    private final Path file;
    private final List<String> cells = new ArrayList<>();
    private final Header header;
    private final JsonParser parser;
    private int line;

    private record Header(List<String> columns, char separator, int line) {}

    public CsvReader(Path file, String... needed) {
        this.file = file;
        try {
            Input.checkSize(file, MOST_BYTES);
            BufferedReader text = Input.text(file);
            try {
                header = findHeader(text, List.of(needed));
            } catch (IOException | InputException e) {
                text.close();
                throw e;
            }
            parser = parser(text, header.separator());
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    private static JsonParser parser(Reader text, char separator) {
        return FACTORY.createParser(
                new ObjectReadContext.Base() {
                    @Override
                    public CsvSchema getSchema() {
                        return CsvSchema.emptySchema().withColumnSeparator(separator);
                    }
                },
                text);
    }

    private Header findHeader(BufferedReader text, List<String> needed) throws IOException {
        List<String> missing = needed;
        for (int number = 1; number <= MOST_LINES_ABOVE_HEADER; number++) {
            String candidate = text.readLine();
            if (candidate == null && number == 1) {
                throw new InputException(file, "the file is empty");
            }
            if (candidate == null) {
                break;
            }
            if (candidate.indexOf('\0') >= 0) {
                throw new InputException(file, "not UTF-8 text; save it as CSV in UTF-8");
            }
            for (char separator : SEPARATORS) {
                List<String> columns = columns(StringUtils.stripStart(candidate, "#"), separator);
                List<String> absent =
                        needed.stream().filter(name -> !columns.contains(name)).toList();
                if (absent.isEmpty()) {
                    return new Header(columns, separator, number);
                }
                missing = absent.size() < missing.size() ? absent : missing;
            }
        }
        throw new InputException(
                file,
                "no header with the columns " + String.join(",", needed)
                        + (missing.equals(needed) ? ", separated by commas, semicolons or tabs" : "") + "; missing: "
                        + String.join(",", missing));
    }

    private List<String> columns(String candidate, char separator) {
        try (JsonParser names = parser(new StringReader(candidate), separator)) {
            return readRow(names)
                    ? cells.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList()
                    : List.of();
        } catch (JacksonException notAHeader) {
            return List.of();
        }
    }

    private boolean readRow(JsonParser from) {
        cells.clear();
        if (from.nextToken() == null) {
            return false;
        }
        while (from.nextToken() == JsonToken.VALUE_STRING) {
            if (cells.isEmpty()) {
                line = from.currentTokenLocation().getLineNr();
            }
            cells.add(from.getString().strip());
        }
        return true;
    }

    /** The index of a column, or -1 when the file has none of that name. */
    public int column(String name) {
        int index = header.columns().indexOf(name);
        if (index != header.columns().lastIndexOf(name)) {
            throw new InputException(file + ":" + header.line(), "two columns are called '" + name + "'");
        }
        return index;
    }

    public boolean next() {
        try {
            while (readRow(parser)) {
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
            value = NumberInput.parseDouble(header.separator() == ',' ? cell : cell.replace(',', '.'), true);
        } catch (NumberFormatException e) {
            throw error(column, "expected a number, but found " + Text.quoted(cell));
        }
        if (!bounds.holds(value)) {
            throw error(column, bounds.complaint(cell));
        }
        return value;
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
        String plain = header.separator() == ',' ? cell : cell.replace(',', '.');
        double value = Setting.NUMBER.matcher(plain).matches() ? Double.parseDouble(plain) : Double.NaN;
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
        return header.line() + line;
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
