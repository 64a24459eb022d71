package org.footfall.recording;

import java.nio.file.Path;
import org.footfall.sensor.recording.BagScans;
import org.footfall.site.Rig;
import org.jspecify.annotations.Nullable;

/** An MCAP file or a ROS bag. Opening reads it through, so that damage is found before anything is written. */
public final class Recording extends BagScans {
    /** Without a rig, the poses come from the bag's transforms, or else the busiest scan topic is a scanner at the origin. */
    public Recording(Path path, @Nullable Rig rig) {
        super(path, rig, false);
    }
}
