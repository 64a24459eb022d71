package org.footfall.recording;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.footfall.io.InputException;

/** A container of ROS messages. */
interface Bag {
    /** Takes what a bag holds. */
    interface Reader {
        /** Says whether to go on. */
        boolean scan(String topic, LaserScanMessage message);

        default void pose(Transform transform) {}

        /** footfall wrote this bag, in a run whose time 0 had this stamp. */
        default void ours(boolean simulated, double start) {}
    }

    /** Reads in the order of recording, and gives a notice if the file is cut off. */
    Optional<String> read(Reader reader);

    static Bag open(Path path) {
        if (Files.isDirectory(path)) {
            return SplitBag.inFolder(path);
        }
        if (path.endsWith("metadata.yaml") && Files.exists(path)) {
            return SplitBag.inFolder(path.resolveSibling("."));
        }
        String start;
        try (InputStream bytes = Files.newInputStream(path)) {
            start = new String(bytes.readNBytes(16), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw InputException.unreadable(path, e);
        }
        if (start.startsWith(Ros1Bag.MAGIC)) {
            return new Ros1Bag(path);
        }
        if (start.startsWith(Mcap.MAGIC)) {
            return new McapFile(path);
        }
        if (start.startsWith("SQLite format 3")) {
            return new Ros2Bag(path);
        }
        throw new InputException(path, "not an MCAP file, a ROS 1 bag (version 2.0) or a ROS 2 sqlite3 bag");
    }
}
