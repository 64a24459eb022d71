package org.footfall.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.apache.commons.io.IOUtils;

/** Text that is packed into the jar. */
public final class Resources {
    private Resources() {}

    public static String text(Class<?> neighbour, String name) {
        try {
            return IOUtils.toString(Objects.requireNonNull(neighbour.getResource(name), name), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
