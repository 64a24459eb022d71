package org.footfall.sensor.recording;

import java.io.EOFException;
import java.nio.BufferUnderflowException;

/** Bytes that break their format. The reader that catches it knows the file and the place. */
final class Damage extends RuntimeException {
    private static final long serialVersionUID = 1;

    Damage(String cause) {
        super(cause);
    }

    static String describe(Exception failure) {
        return failure instanceof BufferUnderflowException || failure instanceof EOFException
                ? "it ends too early"
                : String.valueOf(failure.getMessage());
    }
}
