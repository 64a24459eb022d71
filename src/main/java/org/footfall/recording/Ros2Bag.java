package org.footfall.recording;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.footfall.io.InputException;

/** A ROS 2 bag in sqlite3 files, which are opened read-only. */
final class Ros2Bag implements Bag {
    static final String CONVERT =
            "MCAP and compressed ROS 2 bags are not read; make a plain sqlite3 bag with 'ros2 bag convert'";

    private static final String SCANS = """
            SELECT topics.name, messages.timestamp, messages.data, messages.id
            FROM messages JOIN topics ON topics.id = messages.topic_id
            WHERE topics.type = 'sensor_msgs/msg/LaserScan' ORDER BY messages.timestamp, messages.id""";

    private final List<Path> files;

    Ros2Bag(List<Path> files) {
        this.files = files;
    }

    static Ros2Bag inFolder(Path folder) {
        List<Path> all;
        try (Stream<Path> listing = Files.list(folder)) {
            // The parts of a split bag differ only in a number, so the shorter name comes first.
            all = listing.sorted(Comparator.comparingInt(
                                    (Path file) -> file.toString().length())
                            .thenComparing(Path::toString))
                    .toList();
        } catch (IOException e) {
            throw new InputException(folder, InputException.describe(e));
        }
        List<Path> parts =
                all.stream().filter(file -> file.toString().endsWith(".db3")).toList();
        if (parts.isEmpty()) {
            boolean otherStorage = all.stream().anyMatch(file -> file.toString().matches(".*\\.(mcap|zstd)"));
            throw new InputException(folder, otherStorage ? CONVERT : "not a ROS 2 bag: this folder has no .db3 file");
        }
        return new Ros2Bag(parts);
    }

    @Override
    public Optional<String> read(Bag.Reader reader) {
        for (Path file : files) {
            if (!read(file, reader)) {
                break;
            }
        }
        return Optional.empty();
    }

    private static boolean read(Path file, Bag.Reader reader) {
        // Immutable leaves no lock files in the user's folder, but would skip the log that a killed recorder left.
        boolean hasLog = Files.exists(file.resolveSibling(file.getFileName() + "-wal"));
        String address = "jdbc:sqlite:" + file.toUri() + (hasLog ? "?mode=ro" : "?mode=ro&immutable=1");
        long message = 0;
        try (Connection database = DriverManager.getConnection(address);
                PreparedStatement query = database.prepareStatement(SCANS);
                ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                message = rows.getLong(4);
                ByteBuffer bytes = ByteBuffer.wrap(Objects.requireNonNullElse(rows.getBytes(3), new byte[0]));
                if (!reader.scan(rows.getString(1), LaserScanMessage.fromCdr(bytes, 1e-9 * rows.getLong(2)))) {
                    return false;
                }
            }
            return true;
        } catch (Damage | BufferUnderflowException e) {
            throw new InputException(file, "message " + message + " is damaged or compressed: " + Damage.describe(e));
        } catch (SQLException e) {
            throw new InputException(file, "not a readable ROS 2 bag: " + e.getMessage());
        }
    }
}
