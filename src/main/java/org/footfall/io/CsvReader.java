package org.footfall.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberInput;

/**
 * A cursor over the rows under the {@link CsvHeader} of a CSV file. Empty rows are skipped.
 */
public final class CsvReader implements AutoCloseable {
    static final long MOST_BYTES = 4096L << 20;

    private static final int MOST_CHOICES = 16;
    private static final Bounds INTEGERS = new Bounds(Integer.MIN_VALUE, Integer.MAX_VALUE);

    private final Path file;
    private final BufferedReader text;
    private final CsvHeader header;
    private final CsvCells cells;

    /** The first few that were read, as the file spells them, so that their repeats need no new string. */
    private Choice[] choices = {};

    private record Choice(String spelling, Enum<?> constant) {}

    public CsvReader(Path file, String... needed) {
        this(file, false, needed);
    }

    /** {@code cutOff} says that the file's writer was killed, so that a last line without an end is not a row. */
    public CsvReader(Path file, boolean cutOff, String... needed) {
        this.file = file;
        try {
            Input.checkSize(file, MOST_BYTES);
            text = cutOff ? wholeLines(file) : Input.text(file);
            try {
                header = CsvHeader.find(file, text, List.of(needed));
            } catch (IOException | InputException e) {
                text.close();
                throw e;
            }
            cells = new CsvCells(text, header.separator());
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    private static BufferedReader wholeLines(Path file) throws IOException {
        return Input.lines(
                BoundedInputStream.builder()
                        .setPath(file)
                        .setMaxCount(lengthOfWholeLines(file))
                        .get(),
                StandardCharsets.UTF_8);
    }

    /** In bytes, up to the last end of a line. */
    public static long lengthOfWholeLines(Path file) {
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
            for (long length = bytes.length(); length > 0; length--) {
                bytes.seek(length - 1);
                if (bytes.read() == '\n') {
                    return length;
                }
            }
            return 0;
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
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
            while (cells.nextRow()) {
                int filled = cells.size();
                while (filled > 0 && isEmpty(filled - 1)) {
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
        } catch (IOException e) {
            throw error("not valid CSV: " + InputException.describe(e));
        }
    }

    /** For long files, since Java compiles a short loop and its body once, and a long method again and again. */
    public void forEachRow(Runnable reader) {
        while (next()) {
            reader.run();
        }
    }

    public boolean isEmpty(int column) {
        return cells.length(column) == 0;
    }

    /** A cell's text; empty where the row or the file has no such column. */
    public String text(int column) {
        return CsvWriter.unguard(cells.text(column));
    }

    public double number(int column, Bounds bounds) {
        double plain = cells.number(column);
        return bounds.holds(plain) ? plain : anyNumber(column, bounds);
    }

    private double anyNumber(int column, Bounds bounds) {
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
        String name = text(column);
        if (name.indexOf('\uFFFD') >= 0) {
            throw error(column, Text.quoted(name) + " is not UTF-8 text; save the file as CSV in UTF-8");
        }
        return name;
    }

    /** Seconds: a number, or an ISO 8601 date and time as Unix time. */
    public double time(int column, Bounds bounds) {
        double plain = cells.number(column);
        if (bounds.holds(plain)) {
            return plain;
        }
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
        double value = cells.number(column);
        if (Double.isNaN(value)) {
            String cell = withPoint(text(column));
            value = Text.isNumber(cell) ? Double.parseDouble(cell) : Double.NaN;
        }
        return value == (int) value;
    }

    public int integer(int column) {
        double value = number(column, INTEGERS);
        if (value != Math.rint(value)) {
            throw error(column, "expected a whole number, but found '" + text(column) + "'");
        }
        return (int) value;
    }

    public <E extends Enum<E>> E choice(int column, Class<E> type) {
        for (Choice known : choices) {
            if (cells.holds(column, known.spelling) && type.isInstance(known.constant)) {
                return type.cast(known.constant);
            }
        }
        E constant = Text.constant(type, text(column))
                .orElseThrow(() -> error(column, Text.unknown("value", text(column), Text.labels(type))));
        if (choices.length < MOST_CHOICES) {
            choices = ArrayUtils.add(choices, new Choice(cells.text(column), constant));
        }
        return constant;
    }

    public int line() {
        return header.lastLine() + cells.line();
    }

    public InputException error(String cause) {
        return new InputException(file + ":" + line(), cause);
    }

    private InputException error(int column, String cause) {
        return error("column " + header.columns().get(column) + ": " + cause);
    }

    @Override
    public void close() {
        try {
            text.close();
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }
}
