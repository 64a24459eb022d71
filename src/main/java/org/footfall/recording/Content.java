package org.footfall.recording;

import java.util.Optional;

/** The kinds of message that are read. */
enum Content {
    SCANS,
    POSES;

    static final String STATIC_TRANSFORMS = "tf_static";

    static Optional<Content> of(String topic, String type) {
        return switch (type.replace("/msg/", "/")) {
            case "sensor_msgs/LaserScan" -> Optional.of(SCANS);
            case "tf2_msgs/TFMessage" -> Optional.of(POSES).filter(any -> topic.endsWith(STATIC_TRANSFORMS));
            default -> Optional.empty();
        };
    }

    /** Says whether the reader wants more. */
    boolean deliver(String topic, RosBytes message, double recorded, Bag.Reader reader) {
        if (this == SCANS) {
            return reader.scan(topic, LaserScanMessage.decode(message, recorded));
        }
        Transform.decode(message).forEach(reader::pose);
        return true;
    }
}
