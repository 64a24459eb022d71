package org.footfall.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Text with rows of numbers and no header, as data sets are often published. Lines that start with # are comments. */
public final class NumberRows {
    private static final int MOST_LINES_ABOVE = 200;
    private static final int TELLING_LENGTH = 1000;
    private static final Pattern SPACED = Pattern.compile("[^\\s,]\\s+[^\\s,]");
    private static final Pattern ANY_SEPARATOR = Pattern.compile("[\\s,;\"]+");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** Takes one row and the number of its line. */
    public interface Reader {
        void row(double[] cells, int line);
    }

    private final Path file;
    private final List<String> above = new ArrayList<>();
    private double[] first = new double[0];
    private boolean delimited;

    /** Reads as far as the first row of numbers. */
    public NumberRows(Path file) {
        this.file = file;
        try (BufferedReader text = Input.text(file)) {
            Input.checkSize(file, CsvReader.MOST_BYTES);
            int characters = 0;
            for (String line;
                    above.size() < MOST_LINES_ABOVE
                            && characters <= ShortLines.LONGEST
                            && (line = text.readLine()) != null;
                    above.add(start(line))) {
                if (!start(line).startsWith("#") && isMostlyNumbers(cells(start(line)))) {
                    first = cells(line);
                    delimited = line.contains(";") || !SPACED.matcher(line).find();
                    return;
                }
                characters += line.length();
            }
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    /** As much of a line as tells what it is. Each cell that is no number costs an exception. */
    private static String start(String line) {
        return StringUtils.left(line.strip(), TELLING_LENGTH);
    }

    private static boolean isMostlyNumbers(double[] cells) {
        return 3 * Arrays.stream(cells).filter(Double::isFinite).count() > 2L * cells.length;
    }

    /** Whether a line is a title or a comment, and not a row that starts with a word or with an error such as #DIV/0!. */
    private boolean isSkipped(String line, int number) {
        String text = start(line);
        if (number > above.size() && !text.startsWith("#")) {
            return false;
        }
        return text.startsWith("# ")
                || !isMostlyNumbers(ANY_SEPARATOR
                        .splitAsStream(text)
                        .mapToDouble(cell -> NumberUtils.toDouble(cell, Double.NaN))
                        .toArray());
    }

    /** Empty cells at the end are dropped, and any other that is no number is NaN. */
    private static double[] cells(String line) {
        String row = StringUtils.remove(line, '"').strip();
        String[] cells =
                row.contains(";") ? row.split(";") : SPACED.matcher(row).find() ? SPACES.split(row) : row.split(",");
        return row.isEmpty()
                ? new double[0]
                : Arrays.stream(cells)
                        .mapToDouble(cell -> NumberUtils.toDouble(cell.replace(',', '.'), Double.NaN))
                        .toArray();
    }

    /** The first row of numbers; empty if the file has none near its top. */
    public double[] first() {
        return first;
    }

    /** Whether commas or semicolons, and not white space, separate the numbers. */
    public boolean isDelimited() {
        return delimited;
    }

    /** The comments above the first row. */
    public List<String> comments() {
        return above.stream().filter(line -> line.startsWith("#")).toList();
    }

    /** Whether a line above the first row, other than a comment, has all these words, as a header would. */
    public boolean hasHeaderWith(String... words) {
        return above.stream()
                .filter(line -> !line.startsWith("#"))
                .anyMatch(line ->
                        List.of(line.toLowerCase(Locale.ROOT).split("\\W+")).containsAll(List.of(words)));
    }

    /** Each row must start with some numbers, which {@code expected} names for the error. If it needs several, none may be shorter than the first. */
    public void forEach(int least, String expected, Reader reader) {
        try (BufferedReader text = Input.text(file)) {
            int number = 0;
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                double[] cells = isSkipped(line, ++number) ? new double[0] : cells(line);
                if (cells.length > 0) {
                    if (cells.length < least || !Arrays.stream(cells, 0, least).allMatch(Double::isFinite)) {
                        throw new InputException(
                                file + ":" + number,
                                "expected " + expected
                                        + (line.strip().startsWith("#") ? "; a comment starts with '# '" : ""));
                    }
                    if (least > 1 && cells.length < first.length) {
                        throw new InputException(
                                file + ":" + number, cells.length + " values, where the first row has " + first.length);
                    }
                    reader.row(cells, number);
                }
            }
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }
}
