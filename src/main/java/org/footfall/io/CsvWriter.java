package org.footfall.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.StringEscapeUtils;
import tools.jackson.core.io.NumberOutput;

/** Writes a new CSV file. Only whole rows reach the disk, so a killed run leaves a file that opens. */
public final class CsvWriter implements AutoCloseable {
    private static final String FORMULA_STARTS = "=+-@\t\r'";
    private static final long[] POWERS_OF_TEN = {1, 10, 100, 1000, 10_000};
    private static final int BYTES_PER_WRITE = 1 << 15;

    /** A sign, the digits of a long, and a point. */
    private static final int LONGEST_NUMBER = 21;

    private final Path path;
    private final OutputStream file;
    private byte[] pending = new byte[256];
    private int size;
    private boolean rowIsEmpty;

    public CsvWriter(Path path, List<String> columns) {
        this.path = path;
        try {
            file = Files.newOutputStream(path, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw Output.unwritable(path, e);
        }
        row();
        columns.forEach(this::text);
        end();
        flush();
    }

    /** Writes a whole file, which appears at once or not at all. */
    public static void replace(Path path, List<String> columns, Consumer<CsvWriter> rows) {
        Output.replace(path, draft -> {
            try (CsvWriter csv = new CsvWriter(draft, columns)) {
                rows.accept(csv);
            }
        });
    }

    public CsvWriter row() {
        rowIsEmpty = true;
        return this;
    }

    /** Begins a cell of at most some bytes. */
    private void cell(int most) {
        makeRoom(most + 1);
        pending[size] = ',';
        size += rowIsEmpty ? 0 : 1;
        rowIsEmpty = false;
    }

    private void makeRoom(int bytes) {
        if (size + bytes > pending.length) {
            pending = Arrays.copyOf(pending, 2 * (size + bytes));
        }
    }

    /** Text that a spreadsheet would run as a formula gets a leading apostrophe, which the reader takes off. */
    public CsvWriter text(String value) {
        if (!isPlain(value)) {
            return verbatim(StringEscapeUtils.escapeCsv(looksLikeFormula(value, 0) ? "'" + value : value));
        }
        cell(value.length());
        for (int k = 0; k < value.length(); k++) {
            pending[size + k] = (byte) value.charAt(k);
        }
        size += value.length();
        return this;
    }

    /** Whether a text needs no guard and no quotes, and each of its characters is one byte. */
    private static boolean isPlain(String text) {
        for (int k = 0; k < text.length(); k++) {
            char character = text.charAt(k);
            if (character <= '"' || character == ',' || character > '~') {
                return false;
            }
        }
        return !looksLikeFormula(text, 0);
    }

    private CsvWriter verbatim(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        cell(bytes.length);
        System.arraycopy(bytes, 0, pending, size, bytes.length);
        size += bytes.length;
        return this;
    }

    static String unguard(String cell) {
        return cell.startsWith("'") && looksLikeFormula(cell, 1) ? cell.substring(1) : cell;
    }

    private static boolean looksLikeFormula(String text, int start) {
        return text.length() > start && FORMULA_STARTS.indexOf(text.charAt(start)) >= 0;
    }

    public CsvWriter integer(long value) {
        cell(LONGEST_NUMBER);
        size = NumberOutput.outputLong(value, pending, size);
        return this;
    }

    /** A negative number needs no guard. */
    public CsvWriter textOrNumber(String value) {
        return NumberUtils.isParsable(value) ? verbatim(value) : text(value);
    }

    /** Whole numbers are written in full. NaN leaves the cell empty. */
    public CsvWriter significant(double value, int digits) {
        return Double.isFinite(value)
                ? textOrNumber(Text.significant(value, value == Math.rint(value) ? 0 : digits))
                : text("");
    }

    /** With up to four places. NaN leaves the cell empty. */
    public CsvWriter decimal(double value, int places) {
        return Double.isNaN(value) ? text("") : fixedPoint(Math.round(value * POWERS_OF_TEN[places]), places);
    }

    private CsvWriter fixedPoint(long scaled, int places) {
        if (places == 0) {
            return integer(scaled);
        }
        cell(LONGEST_NUMBER);
        long unit = POWERS_OF_TEN[places];
        pending[size] = '-';
        int point = NumberOutput.outputLong(Math.abs(scaled / unit), pending, size + (int) (scaled >>> 63));
        // A leading 1 keeps the fraction's zeros, and the point then takes its place.
        size = NumberOutput.outputInt((int) (unit + Math.abs(scaled % unit)), pending, point);
        pending[point] = '.';
        return this;
    }

    public void end() {
        makeRoom(1);
        pending[size++] = '\n';
        if (size >= BYTES_PER_WRITE) {
            flush();
        }
    }

    /** Puts the rows so far on the disk. */
    public void flush() {
        int length = size;
        size = 0;
        try {
            file.write(pending, 0, length);
        } catch (IOException e) {
            throw Output.unwritable(path, e);
        }
    }

    @Override
    public void close() {
        try (file) {
            flush();
        } catch (IOException e) {
            throw Output.unwritable(path, e);
        }
    }
}
