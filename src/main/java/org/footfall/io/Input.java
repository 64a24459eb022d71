package org.footfall.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.BOMInputStream;

/** Opens users' files. */
public final class Input {
    private Input() {}

    /** As UTF-8, with or without a byte order mark. */
    public static BufferedReader text(Path file) throws IOException {
        return new BufferedReader(new InputStreamReader(
                BOMInputStream.builder()
                        .setInputStream(Files.newInputStream(file))
                        .get(),
                StandardCharsets.UTF_8));
    }
}
