package org.footfall.recording;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import org.footfall.io.InputException;

/** One sqlite3 file of a ROS 2 bag, which is opened read-only. */
record Ros2Bag(Path file) implements Bag {
    private static final String MESSAGES = """
            SELECT topics.name, messages.timestamp, messages.data, messages.id, topics.type
            FROM messages JOIN topics ON topics.id = messages.topic_id
            WHERE topics.type = 'sensor_msgs/msg/LaserScan' OR topics.name LIKE '%tf_static'
            ORDER BY messages.timestamp, messages.id""";

    @Override
    public Optional<String> read(Bag.Reader reader) {
        // Immutable leaves no lock files in the user's folder, but would skip the log that a killed recorder left.
        boolean hasLog = Files.exists(file.resolveSibling(file.getFileName() + "-wal"));
        String address = "jdbc:sqlite:" + file.toUri() + (hasLog ? "?mode=ro" : "?mode=ro&immutable=1");
        long message = 0;
        try (Connection database = DriverManager.getConnection(address);
                PreparedStatement query = database.prepareStatement(MESSAGES);
                ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                message = rows.getLong(4);
                ByteBuffer bytes = ByteBuffer.wrap(Objects.requireNonNullElse(rows.getBytes(3), new byte[0]));
                Optional<Content> content = Content.of(rows.getString(1), rows.getString(5));
                if (content.isPresent()
                        && !content.get()
                                .deliver(
                                        rows.getString(1), new RosBytes(bytes, true), 1e-9 * rows.getLong(2), reader)) {
                    break;
                }
            }
            return Optional.empty();
        } catch (Damage | BufferUnderflowException e) {
            throw new InputException(file, "message " + message + " is damaged or compressed: " + Damage.describe(e));
        } catch (SQLException e) {
            throw new InputException(file, "not a readable ROS 2 bag: " + e.getMessage());
        }
    }
}
