package org.footfall.io;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;

/**
 * Splits text into rows and cells by RFC 4180, with any end of line. The cells stay in the buffer, since making a string
 * of each would take longer than all that is then done with a row of numbers.
 */
final class CsvCells {
    private static final int END = -1;

    private final Reader text;
    private final char separator;

    /** Where each cell starts and ends, from the start of the row and without the spaces round it. */
    private int[] bounds = new int[32];

    private int size;
    private char[] buffer = new char[1 << 16];
    private int rowStart;
    private int at;
    private int limit;
    private int line;
    private int nextLine = 1;

    CsvCells(Reader text, char separator) {
        this.text = text;
        this.separator = separator;
    }

    boolean nextRow() throws IOException {
        rowStart = at;
        line = nextLine;
        return splitSimpleRow() || readRow();
    }

    /** Most rows lie whole in the buffer, and have no quote and no space. It takes nothing of any other row. */
    private boolean splitSimpleRow() {
        char[] characters = buffer;
        int end = limit - 1;
        int start = at;
        size = 0;
        for (int k = at; k < end; k++) {
            char character = characters[k];
            if (character == separator) {
                addBounds(start - rowStart, k - rowStart);
                start = k + 1;
            } else if (character <= '"' || character > '~') {
                int last = character == '\r' ? k + 1 : k;
                if (characters[last] != '\n') {
                    return false;
                }
                addBounds(start - rowStart, k - rowStart);
                at = last + 1;
                nextLine++;
                return true;
            }
        }
        return false;
    }

    private void addBounds(int from, int to) {
        if (2 * size == bounds.length) {
            bounds = Arrays.copyOf(bounds, 4 * size);
        }
        bounds[2 * size] = from;
        bounds[2 * size++ + 1] = to;
    }

    private boolean readRow() throws IOException {
        size = 0;
        if (peek() == END) {
            return false;
        }
        int after;
        do {
            if (peek() == '"') {
                readQuoted();
            } else {
                readPlain();
            }
            after = take();
        } while (after == separator);
        if (after == '\r' && peek() == '\n') {
            take();
        }
        return true;
    }

    private void readPlain() throws IOException {
        int start = at - rowStart;
        do {
            int end = at;
            while (end < limit && !endsCell(buffer[end])) {
                end++;
            }
            at = end;
        } while (at == limit && fill());
        addCell(start, at - rowStart);
    }

    private boolean endsCell(int character) {
        return character == separator || character == '\n' || character == '\r' || character == END;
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
        addCell(start, end);
        while (!endsCell(peek())) {
            if (take() > ' ') {
                throw new IOException("text follows a closing quote; a quote inside a value is written twice");
            }
        }
    }

    private void addCell(int start, int end) {
        int from = start;
        int to = end;
        while (from < to && isSpace(buffer[rowStart + from])) {
            from++;
        }
        while (from < to && isSpace(buffer[rowStart + to - 1])) {
            to--;
        }
        addBounds(from, to);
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

    /** Moves the row so far to the front, and reads on. */
    private boolean fill() throws IOException {
        int kept = limit - rowStart;
        if (kept == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * kept);
        }
        System.arraycopy(buffer, rowStart, buffer, 0, kept);
        at -= rowStart;
        rowStart = 0;
        limit = kept + Math.max(0, text.read(buffer, kept, buffer.length - kept));
        return limit > kept;
    }

    /** On which the row starts, counted from 1. */
    int line() {
        return line;
    }

    int size() {
        return size;
    }

    /** Holds the cells until the next row is read. */
    char[] characters() {
        return buffer;
    }

    int start(int cell) {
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
        return length(cell) == 0 ? "" : new String(buffer, start(cell), length(cell));
    }
}
