package org.footfall.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.StringEscapeUtils;

/** Writes a new CSV file. Only whole rows reach the disk, so a killed run leaves a file that opens. */
public final class CsvWriter implements AutoCloseable {
    private static final String FORMULA_STARTS = "=+-@\t\r'";
    private static final long[] POWERS_OF_TEN = {1, 10, 100, 1000, 10_000};
    private static final int ROWS_PER_WRITE = 512;

    private final Path path;
    private final OutputStream file;
    private final StringBuilder pending = new StringBuilder();
    private int pendingRows;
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

    private StringBuilder cell() {
        if (!rowIsEmpty) {
            pending.append(',');
        }
        rowIsEmpty = false;
        return pending;
    }

    /** Text that a spreadsheet would run as a formula gets a leading apostrophe, which the reader takes off. */
    public CsvWriter text(String value) {
        String guarded = looksLikeFormula(value, 0) ? "'" + value : value;
        cell().append(
                        StringUtils.containsAny(guarded, ',', '"', '\r', '\n')
                                ? StringEscapeUtils.escapeCsv(guarded)
                                : guarded);
        return this;
    }

    static String unguard(String cell) {
        return cell.startsWith("'") && looksLikeFormula(cell, 1) ? cell.substring(1) : cell;
    }

    private static boolean looksLikeFormula(String text, int start) {
        return text.length() > start && FORMULA_STARTS.indexOf(text.charAt(start)) >= 0;
    }

    public CsvWriter integer(long value) {
        cell().append(value);
        return this;
    }

    /** A negative number needs no guard. */
    public CsvWriter textOrNumber(String value) {
        if (!NumberUtils.isParsable(value)) {
            return text(value);
        }
        cell().append(value);
        return this;
    }

    /** Whole numbers are written in full. NaN leaves the cell empty. */
    public CsvWriter significant(double value, int digits) {
        return Double.isFinite(value)
                ? textOrNumber(Text.significant(value, value == Math.rint(value) ? 0 : digits))
                : text("");
    }

    /** With up to four places. NaN leaves the cell empty. */
    public CsvWriter decimal(double value, int places) {
        if (Double.isNaN(value)) {
            return text("");
        }
        long scaled = Math.round(value * POWERS_OF_TEN[places]);
        StringBuilder digits = cell();
        if (scaled < 0) {
            digits.append('-');
        }
        long whole = Math.abs(scaled) / POWERS_OF_TEN[places];
        digits.append(whole);
        if (places > 0) {
            // The added power keeps the leading zeros, and its 1 makes room for the point.
            int point = digits.length();
            digits.append((int) (Math.abs(scaled) - (whole - 1) * POWERS_OF_TEN[places]))
                    .setCharAt(point, '.');
        }
        return this;
    }

    public void end() {
        pending.append('\n');
        if (++pendingRows == ROWS_PER_WRITE) {
            flush();
        }
    }

    /** Puts the rows so far on the disk. */
    public void flush() {

        byte[] rows = pending.toString().getBytes(StandardCharsets.UTF_8);
        pending.setLength(0);
        pendingRows = 0;
        try {
            file.write(rows);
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
