package org.footfall.io;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.math.NumberUtils;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Writes a new CSV file. Only whole rows reach the disk, so a killed run leaves a file that opens. */
public final class CsvWriter implements AutoCloseable {
    private static final CsvFactory FACTORY = CsvFactory.builder()
            .enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING)
            .build();
    private static final String FORMULA_STARTS = "=+-@\t\r'";
    private static final long[] POWERS_OF_TEN = {1, 10, 100, 1000, 10_000};
    private static final int ROWS_PER_WRITE = 512;

    private final Path path;
    private final OutputStream file;
    private final StringWriter pending = new StringWriter();
    private final JsonGenerator generator = FACTORY.createGenerator(ObjectWriteContext.empty(), pending);
    private final StringBuilder digits = new StringBuilder();
    private int pendingRows;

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
        generator.writeStartArray();
        return this;
    }

    /** Text that a spreadsheet would run as a formula gets a leading apostrophe, which the reader takes off. */
    public CsvWriter text(String value) {
        generator.writeString(looksLikeFormula(value, 0) ? "'" + value : value);
        return this;
    }

    static String unguard(String cell) {
        return cell.startsWith("'") && looksLikeFormula(cell, 1) ? cell.substring(1) : cell;
    }

    private static boolean looksLikeFormula(String text, int start) {
        return text.length() > start && FORMULA_STARTS.indexOf(text.charAt(start)) >= 0;
    }

    public CsvWriter integer(long value) {
        generator.writeNumber(value);
        return this;
    }

    /** A negative number needs no guard. */
    public CsvWriter textOrNumber(String value) {
        if (!NumberUtils.isParsable(value)) {
            return text(value);
        }
        generator.writeNumber(value);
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
        digits.setLength(0);
        digits.append(scaled < 0 ? "-" : "").append(Math.abs(scaled) / POWERS_OF_TEN[places]);
        if (places > 0) {
            // The added power keeps the leading zeros, and its 1 makes room for the point.
            int point = digits.length();
            digits.append(POWERS_OF_TEN[places] + Math.abs(scaled) % POWERS_OF_TEN[places])
                    .setCharAt(point, '.');
        }
        generator.writeNumber(digits.toString());
        return this;
    }

    public void end() {
        generator.writeEndArray();
        if (++pendingRows == ROWS_PER_WRITE) {
            flush();
        }
    }

    /** Puts the rows so far on the disk. */
    public void flush() {
        generator.flush();
        byte[] rows = pending.toString().getBytes(StandardCharsets.UTF_8);
        pending.getBuffer().setLength(0);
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
