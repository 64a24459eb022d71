package org.footfall.app.cli;

import java.nio.file.Path;
import org.footfall.io.Change;
import org.footfall.io.Output;
import org.footfall.io.Text;
import org.footfall.math.Plane;
import org.footfall.perception.calibration.RigCalibration;
import org.footfall.sensor.recording.BagScans;
import org.footfall.site.Rig;
import org.footfall.site.RigFile;
import org.footfall.site.Scanner;
import org.footfall.site.Site;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "rig",
        description = "Finds the scanners' poses from a recording of people who walk through their shared view.")
final class CalibrateRigCommand implements Runnable {
    @Mixin
    private Screen screen;

    @Parameters(
            paramLabel = "RECORDING",
            description = "An MCAP file, a ROS 1 bag, or a ROS 2 bag's folder or .db3 file.")
    private Path file;

    @Option(names = "--rig", paramLabel = "FILE", required = true, description = "The scanners, with rough poses.")
    private Path rigFile;

    @Option(
            names = "--scenario",
            paramLabel = "FILE",
            description = "Makes the floor plan the anchor, in place of the first scanner.")
    private @Nullable Path scenarioFile;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "The new rig, with a PNG of the same name. Default: calibrated-rig.yaml.")
    private Path out = Path.of("calibrated-rig.yaml");

    @Override
    public void run() {
        Path picture = Output.checkNewWithPicture(out);
        Rig stated = FileKind.rig(rigFile);
        Site site = scenarioFile == null
                ? null
                : FileKind.scenario(scenarioFile, Change.all("rig=null")).site();
        BagScans recording = BagScans.withRoughPoses(file, stated);
        RigCalibration calibration = new RigCalibration(file, recording::play, stated, site);
        Rig found = calibration.rig();
        Output.write(out, RigFile.withPoses(rigFile, found));
        Output.write(picture, calibration.picture());
        recording.notices().forEach(screen::note);
        for (int k = 0; k < found.scanners().size(); k++) {
            Scanner before = stated.scanners().get(k);
            Scanner after = found.scanners().get(k);
            screen.say(Text.format(
                    "%s: at %s, heading %.1f; moved %.2f m and turned %.1f degrees",
                    after.id(),
                    after.at(),
                    Math.toDegrees(after.heading()),
                    after.at().distance(before.at()),
                    Math.toDegrees(Plane.wrap(after.heading() - before.heading()))));
        }
        screen.say("Rig: " + out + "  Picture: " + picture);
    }
}
