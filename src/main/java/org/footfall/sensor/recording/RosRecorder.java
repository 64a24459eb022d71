package org.footfall.sensor.recording;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Output;
import org.footfall.io.Resources;

/** What the recorders share: ROS 2 messages in an MCAP file that says where they came from, in chunks of a second. */
final class RosRecorder implements AutoCloseable {
    private static final double CHUNK = 1;

    private interface Writing {
        void run() throws IOException;
    }

    private final Path path;
    private final McapWriter mcap;
    private double flushed;

    /** {@code origin} has the keys of {@link Mcap#OURS}, but for the format. */
    RosRecorder(Path path, Map<String, String> origin) {
        this.path = path;
        Map<String, String> metadata = new HashMap<>(origin);
        metadata.put(Mcap.FORMAT_KEY, String.valueOf(Mcap.FORMAT));
        try {
            mcap = new McapWriter(path, "ros2");
            mcap.metadata(Mcap.OURS, metadata);
        } catch (IOException e) {
            throw Output.unwritable(path, e);
        }
    }

    /** Gives its id. The definition is the resource with the type's last name. */
    int schema(String type) {
        return mcap.schema(
                type, "ros2msg", Resources.text(getClass(), StringUtils.substringAfterLast(type, '/') + ".msg"));
    }

    /** Gives its id. */
    int channel(int schema, String topic, String quality) {
        return mcap.channel(schema, "/" + topic, "cdr", Map.of("offered_qos_profiles", quality));
    }

    /** {@code seconds} is the time in the run, and {@code nanos} the message's stamp. */
    void write(int channel, double seconds, long nanos, Bytes message) {
        if (seconds - flushed >= CHUNK) {
            flush();
            flushed = seconds;
        }
        mcap.message(channel, nanos, message);
    }

    void flush() {
        attempt(mcap::flush);
    }

    @Override
    public void close() {
        attempt(mcap::close);
    }

    private void attempt(Writing writing) {
        try {
            writing.run();
        } catch (IOException e) {
            throw Output.unwritable(path, e);
        }
    }
}
