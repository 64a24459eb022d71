package org.footfall.sensor.recording;

import java.nio.file.Path;
import java.util.Map;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;

/** Records a number for each beam as ROS 2 messages in an MCAP file. Each has the time and the sequence number of its scan. */
public final class LabelRecorder implements AutoCloseable {
    private final RosRecorder file;
    private final int[] channels;

    public LabelRecorder(Path path, Rig rig) {
        file = new RosRecorder(path, Map.of(Mcap.SIMULATED, "true"));
        int schema = file.schema("std_msgs/msg/Int32MultiArray");
        channels = ScanRecorder.frames(rig).stream()
                .mapToInt(frame -> file.channel(schema, frame + "/labels", ""))
                .toArray();
    }

    public void write(Scan scan, int[] labels) {
        // The two zeros are an empty layout.
        file.write(
                channels[scan.scanner()],
                scan.time(),
                Math.round(1e9 * scan.time()),
                Bytes.cdr().int32(0).int32(0).int32(labels.length).integers(labels));
    }

    @Override
    public void close() {
        file.close();
    }
}
