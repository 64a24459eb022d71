package org.footfall.sensor.recording;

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
        /** Says whether to go on. {@code logged} is the recorder's time, in seconds since 1970. */
        boolean scan(String topic, LaserScanMessage message, double logged);

        default boolean wantsPoses() {
            return false;
        }

        default void pose(Transform transform, Content source) {}

        /** footfall wrote this bag, in a run whose time 0 had this stamp. */
        default void ours(boolean simulated, double start) {}
    }

    /** Reads in the order of the file, and gives a notice if the file is cut off. */
    Optional<String> read(Reader reader);

    static Bag open(Path path) {
        if (Files.isDirectory(path)) {
            return SplitBag.inFolder(path);
        }
        if (path.endsWith("metadata.yaml") && Files.exists(path)) {
            return SplitBag.inFolder(path.resolveSibling("."));
        }
        return PackedBag.isPacked(start(path)) ? new PackedBag(path) : openPlain(path);
    }

    private static byte[] start(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
            return bytes.readNBytes(16);
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    /** Opens one file that is not compressed whole. */
    static Bag openPlain(Path path) {
        String start = new String(start(path), StandardCharsets.ISO_8859_1);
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
