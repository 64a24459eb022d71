package org.footfall.app.studio;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import org.footfall.io.InputException;
import org.footfall.io.Output;

/** The background images of a project. */
final class Pictures {
    /** An image for the scenario in {@code file}. */
    @SuppressWarnings("ArrayRecordComponent")
    record Upload(String file, byte[] bytes) {}

    private static final Map<String, String> SIGNATURES = Map.of("png", "89504e47", "jpg", "ffd8ff");

    private Pictures() {}

    /** Keeps it beside the scenario under a new name, which it gives. */
    static synchronized String store(Project project, Upload upload) {
        String start = HexFormat.of().formatHex(upload.bytes, 0, Math.min(4, upload.bytes.length));
        String extension = SIGNATURES.keySet().stream()
                .filter(type -> start.startsWith(SIGNATURES.get(type)))
                .findFirst()
                .orElseThrow(() -> new InputException("The background", "it must be a PNG or JPEG image"));
        Path file = Output.unused(
                project.real(project.file(upload.file).resolveSibling("")), "background", "." + extension);
        Output.write(file, upload.bytes);
        return file.getFileName().toString();
    }
}
