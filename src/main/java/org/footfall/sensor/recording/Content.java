package org.footfall.sensor.recording;

import java.nio.ByteBuffer;
import java.util.Optional;

/** The kinds of message that are read. */
enum Content {
    SCANS,
    STATIC_POSES,
    POSES,
    ODOMETRY;

    static final String STATIC_TRANSFORMS = "tf_static";

    static Optional<Content> of(String topic, String type) {
        return switch (type.replace("/msg/", "/")) {
            case "sensor_msgs/LaserScan" -> Optional.of(SCANS);
            case "nav_msgs/Odometry" -> Optional.of(ODOMETRY);
            case "tf2_msgs/TFMessage", "tf/tfMessage" ->
                topic.endsWith(STATIC_TRANSFORMS)
                        ? Optional.of(STATIC_POSES)
                        : Optional.of(POSES).filter(any -> topic.equals("tf") || topic.endsWith("/tf"));
            default -> Optional.empty();
        };
    }

    /** Says whether the reader wants more. {@code logged} is the recorder's time. */
    boolean deliver(String topic, ByteBuffer message, boolean cdr, double logged, Bag.Reader reader) {
        if (this == SCANS) {
            return reader.scan(topic, LaserScanMessage.decode(new RosBytes(message, cdr), logged), logged);
        }
        if (reader.wantsPoses()) {
            RosBytes bytes = new RosBytes(message, cdr);
            // An odometry message begins as a transform does.
            for (int count = this == ODOMETRY ? 1 : bytes.integer(); count > 0; count--) {
                reader.pose(Transform.decode(bytes, logged), this);
            }
        }
        return true;
    }
}
