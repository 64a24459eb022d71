package org.footfall.app.cli;

import org.footfall.track.Scale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for a file of tracks or detections that counts in frames or in another unit than metres. */
final class ScaleOptions {
    @Option(
            names = "--frame-rate",
            paramLabel = "N",
            description = "Frames a second, if the file has frames and does not say.")
    private @Nullable Double frameRate;

    @Option(
            names = "--unit",
            paramLabel = "M",
            description = "Metres for each unit of length, if the file does not say.")
    private @Nullable Double unit;

    Scale scale() {
        Scale.FRAME_RATE.check("--frame-rate", frameRate);
        Scale.UNIT.check("--unit", unit);
        return new Scale(frameRate, unit);
    }
}
