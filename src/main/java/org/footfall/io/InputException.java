package org.footfall.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** The user's input is wrong. The message is one line that names the file, the place and the cause. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(Object place, String cause) {
        super((place + ": " + cause).replaceAll("\\s*\\R\\s*", " ").replaceAll("\\p{Cc}", "?"));
    }

    public static InputException unreadable(Path file, IOException failure) {
        if (Files.isDirectory(file)) {
            return new InputException(file, "this is a folder, and a file is needed");
        }
        return new InputException(file, describe(failure));
    }

    public static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, failure.toString());
    }

    /** Refuses a stored file whose format is newer than this version reads. */
    public static void checkFormat(Object place, int format, int newest) {
        if (format > newest) {
            throw new InputException(
                    place, "format " + format + " needs a newer footfall; this one reads format " + newest);
        }
    }
}
