package org.footfall.recording;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.footfall.io.InputException;
import org.footfall.scan.Scan;

/** A container of ROS messages. */
interface Bag {
    /** Takes scans, and says whether to go on. */
    interface Reader {
        boolean scan(String topic, Scan scan);
    }

    /** Reads the laser scans in the order of recording, and gives a notice if the file is cut off. */
    Optional<String> read(Reader reader);

    static Bag open(Path path) {
        if (Files.isDirectory(path)) {
            return Ros2Bag.inFolder(path);
        }
        if (path.endsWith("metadata.yaml") && Files.exists(path)) {
            return Ros2Bag.inFolder(path.resolveSibling("."));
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
        if (start.startsWith("SQLite format 3")) {
            return new Ros2Bag(List.of(path));
        }
        throw new InputException(
                path,
                start.startsWith("MCAP", 1) ? Ros2Bag.CONVERT : "not a ROS 1 bag (version 2.0) or a ROS 2 sqlite3 bag");
    }
}
