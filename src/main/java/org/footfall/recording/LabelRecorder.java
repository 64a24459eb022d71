package org.footfall.recording;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.footfall.io.Output;
import org.footfall.io.Resources;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;

/** Records a number for each beam as ROS 2 messages in an MCAP file. Each has the time and the sequence number of its scan. */
public final class LabelRecorder implements AutoCloseable {
    private final Path path;
    private final McapWriter mcap;
    private final int[] channels;
    private double flushed;

    public LabelRecorder(Path path, Rig rig) {
        this.path = path;
        try {
            mcap = new McapWriter(path, "ros2");
            mcap.metadata(Mcap.OURS, Map.of(Mcap.FORMAT_KEY, String.valueOf(Mcap.FORMAT), Mcap.SIMULATED, "true"));
        } catch (IOException e) {
            throw Output.unwritable(path, e);
        }
        int schema = mcap.schema(
                "std_msgs/msg/Int32MultiArray", "ros2msg", Resources.text(getClass(), "Int32MultiArray.msg"));
        channels = ScanRecorder.frames(rig).stream()
                .mapToInt(frame -> mcap.channel(
                        schema, "/" + frame + "/labels", ScanRecorder.CDR, Map.of("offered_qos_profiles", "")))
                .toArray();
    }

    public void write(Scan scan, int[] labels) {
        if (scan.time() - flushed >= ScanRecorder.CHUNK) {
            flushed = scan.time();
            try {
                mcap.flush();
            } catch (IOException e) {
                throw Output.unwritable(path, e);
            }
        }
        // The two zeros are an empty layout.
        mcap.message(
                channels[scan.scanner()],
                Math.round(1e9 * scan.time()),
                Bytes.cdr().int32(0).int32(0).int32(labels.length).integers(labels));
    }

    @Override
    public void close() {
        try {
            mcap.close();
        } catch (IOException e) {
            throw Output.unwritable(path, e);
        }
    }
}
