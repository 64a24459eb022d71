package org.footfall.io;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Ends the reading of a line that is too long to be one, before it fills the memory. For use under a buffer. */
final class ShortLines extends FilterReader {
    static final int LONGEST = 1_000_000;

    private int length;

    ShortLines(Reader text) {
        super(text);
    }

    @Override
    public int read(char[] into, int from, int most) throws IOException {
        int count = super.read(into, from, most);
        int tail = 0;
        while (tail < count && into[from + count - 1 - tail] != '\n' && into[from + count - 1 - tail] != '\r') {
            tail++;
        }
        length = tail < count ? tail : length + tail;
        if (length > LONGEST) {
            throw new IOException("a line is longer than the limit of " + LONGEST + " characters");
        }
        return count;
    }
}
