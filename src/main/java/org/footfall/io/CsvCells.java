package org.footfall.io;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Splits text into rows and cells by RFC 4180, with any end of line. The cells stay in the buffer, since making a string
 * of each would take longer than all that is then done with a row of numbers.
 */
final class CsvCells {
    private static final int END = -1;

    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> 10 * power).limit(16).toArray();

    private final Reader text;
    private final char separator;

    /** Where each cell starts and ends, from the start of the row and without the spaces round it. */
    private int[] bounds = new int[32];

    private double[] numbers = new double[16];
    private int size;

    /** Texts that were asked for lately, by a hash of their characters. Most columns repeat a few. */
    private final @Nullable String[] recent = new String[256];

    private char[] buffer = new char[1 << 16];
    private int rowStart;
    private int at;
    private int limit;

    /** The place after the buffer's last end of a line. */
    private int wholeLines;

    private boolean hasEnded;
    private int line;
    private int nextLine = 1;

    CsvCells(Reader text, char separator) {
        this.text = text;
        this.separator = separator;
    }

    boolean nextRow() throws IOException {
        size = 0;
        rowStart = at;
        line = nextLine;
        if (!holdLine()) {
            return false;
        }
        do {
            readCell();
        } while (buffer[at++] == separator);
        if (buffer[at - 1] == '\r' && buffer[at] == '\n') {
            at++;
        }
        nextLine++;
        return true;
    }

    /** Reads on until the buffer holds the rest of the line, so that a plain cell need not look out for its limit. */
    private boolean holdLine() throws IOException {
        while (at >= wholeLines) {
            if (!fill()) {
                return false;
            }
        }
        return true;
    }

    private void readCell() throws IOException {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * size);
            bounds = Arrays.copyOf(bounds, 4 * size);
        }
        int start = at;
        int end = readNumber(start);
        if (endsCell(buffer[end])) {
            at = end;
            addCell(start, end);
        } else if (buffer[start] == '"') {
            readQuoted();
        } else {
            while (!endsCell(buffer[end])) {
                end++;
            }
            at = end;
            addTrimmed(start, end);
        }
    }

    /**
     * Reads as much as is a sign and digits with a point, and gives the place after it. Up to 15 digits and their power of
     * ten are exact, so the quotient is rounded correctly.
     */
    private int readNumber(int start) {
        char[] characters = buffer;
        int first = characters[start] == '-' ? start + 1 : start;
        int end = first;
        int point = -1;
        long digits = 0;
        for (char next = characters[end]; ; next = characters[++end]) {
            if (next >= '0' && next <= '9') {
                digits = 10 * digits + (next - '0');
            } else if (next == '.' && point < 0) {
                point = end;
            } else {
                break;
            }
        }
        int count = end - first - (point < 0 ? 0 : 1);
        numbers[size] = count == 0 || count >= POWERS_OF_TEN.length
                ? Double.NaN
                : (double) digits / POWERS_OF_TEN[point < 0 ? 0 : end - point - 1] * (1 - 2 * (first - start));
        return end;
    }

    private boolean endsCell(char character) {
        return character == separator || character == '\n' || character == '\r';
    }

    /** The value is written over its own text, without the quotes. */
    private void readQuoted() throws IOException {
        int start = at - rowStart;
        int end = start;
        take();
        for (int next = take(); next != '"' || peek() == '"'; next = take()) {
            if (next == END || end > ShortLines.LONGEST) {
                throw new IOException("a quote is never closed, or a value is longer than the limit of "
                        + ShortLines.LONGEST + " characters");
            }
            if (next == '"') {
                take();
            }
            buffer[rowStart + end++] = (char) next;
        }
        // What is left of the old text must not pass for more digits.
        buffer[rowStart + end] = '"';
        addTrimmed(rowStart + start, rowStart + end);
        holdLine();
        for (; !endsCell(buffer[at]); at++) {
            if (buffer[at] > ' ') {
                throw new IOException("text follows a closing quote; a quote inside a value is written twice");
            }
        }
    }

    private void addTrimmed(int start, int end) {
        int from = start;
        int to = end;
        while (from < to && isSpace(buffer[from])) {
            from++;
        }
        while (from < to && isSpace(buffer[to - 1])) {
            to--;
        }
        if (buffer[from] > '9' || readNumber(from) != to) {
            numbers[size] = Double.NaN;
        }
        addCell(from, to);
    }

    private void addCell(int start, int end) {
        bounds[2 * size] = start - rowStart;
        bounds[2 * size + 1] = end - rowStart;
        size++;
    }

    private static boolean isSpace(char character) {
        return (character <= ' ' || character > '~') && Character.isWhitespace(character);
    }

    private int peek() throws IOException {
        return at < limit || fill() ? buffer[at] : END;
    }

    private int take() throws IOException {
        int character = peek();
        if (character != END) {
            at++;
        }
        if (character == '\n' || (character == '\r' && peek() != '\n')) {
            nextLine++;
        }
        return character;
    }

    /** Moves the row so far to the front, and reads on. A last line is given an end if it has none. */
    private boolean fill() throws IOException {
        int kept = limit - rowStart;
        if (kept == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * kept);
        }
        System.arraycopy(buffer, rowStart, buffer, 0, kept);
        at -= rowStart;
        rowStart = 0;
        limit = kept + Math.max(0, text.read(buffer, kept, buffer.length - kept));
        if (limit == kept && kept > 0 && !hasEnded) {
            hasEnded = true;
            buffer[limit++] = '\n';
        }
        // A carriage return at the limit may be half of its line's end.
        wholeLines = limit > 0 && buffer[limit - 1] == '\r' ? limit - 1 : limit;
        while (wholeLines > 0 && buffer[wholeLines - 1] != '\n' && buffer[wholeLines - 1] != '\r') {
            wholeLines--;
        }
        return limit > kept;
    }

    /** On which the row starts, counted from 1. */
    int line() {
        return line;
    }

    int size() {
        return size;
    }

    /** NaN unless the cell is a sign and up to 15 digits with a point, as most are. */
    double number(int cell) {
        return cell < 0 || cell >= size ? Double.NaN : numbers[cell];
    }

    private int start(int cell) {
        return rowStart + bounds[2 * cell];
    }

    /** 0 where the row has no such cell. */
    int length(int cell) {
        return cell < 0 || cell >= size() ? 0 : bounds[2 * cell + 1] - bounds[2 * cell];
    }

    boolean holds(int cell, String word) {
        if (length(cell) != word.length()) {
            return false;
        }
        for (int k = 0, start = start(cell); k < word.length(); k++) {
            if (buffer[start + k] != word.charAt(k)) {
                return false;
            }
        }
        return true;
    }

    String text(int cell) {
        int length = length(cell);
        if (length == 0) {
            return "";
        }
        int start = start(cell);
        int hash = length + 7 * buffer[start] + 100 * buffer[start + length / 2] + 11 * buffer[start + length - 1];
        int slot = hash & (recent.length - 1);
        String known = recent[slot];
        if (known == null || !holds(cell, known)) {
            known = new String(buffer, start, length);
            recent[slot] = known;
        }
        return known;
    }
}
