package org.footfall.sensor.recording;

import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.footfall.io.InputException;
import org.sqlite.SQLiteErrorCode;

/** One sqlite3 file of a ROS 2 bag, which is opened read-only. */
record Ros2Bag(Path file) implements Bag {
    private static final String MESSAGES = """
        SELECT ifnull(topics.name, ''), messages.timestamp, CASE WHEN length(messages.data) <= ? THEN messages.data END,
          messages.id, ifnull(topics.type, ''), length(messages.data)
        FROM messages CROSS JOIN topics ON topics.id = messages.topic_id
        WHERE topics.type IN ('sensor_msgs/msg/LaserScan', 'tf2_msgs/msg/TFMessage', 'nav_msgs/msg/Odometry')
        """;

    @Override
    public Optional<String> read(Bag.Reader reader) {
        // Immutable leaves no lock files in the user's folder, but would skip the log that a killed recorder left.
        boolean hasLog = Files.exists(file.resolveSibling(file.getFileName() + "-wal"));
        String address = "jdbc:sqlite:" + file.toUri() + (hasLog ? "?mode=ro" : "?mode=ro&immutable=1");
        Optional<String> cutOff = hasLog ? Optional.empty() : cutOff();
        try (Connection database = DriverManager.getConnection(address);
                Statement settings = database.createStatement()) {
            // With this, SQLite opens a file that is shorter than it says.
            settings.execute("PRAGMA writable_schema = " + cutOff.isPresent());
            try (PreparedStatement query = database.prepareStatement(MESSAGES)) {
                query.setInt(1, Records.MOST_BYTES);
                deliver(query, reader, cutOff.isPresent());
            }
        } catch (SQLException e) {
            if (cutOff.isEmpty() || e.getErrorCode() != SQLiteErrorCode.SQLITE_CORRUPT.code) {
                throw new InputException(file, "not a readable ROS 2 bag: " + e.getMessage());
            }
        }
        return cutOff;
    }

    private void deliver(PreparedStatement query, Bag.Reader reader, boolean isCutOff) throws SQLException {
        try (ResultSet rows = query.executeQuery()) {
            boolean more = true;
            while (more && rows.next()) {
                try {
                    Records.checkLength(rows.getLong(6));
                    ByteBuffer bytes = ByteBuffer.wrap(Objects.requireNonNullElse(rows.getBytes(3), new byte[0]));
                    Optional<Content> content = Content.of(rows.getString(1), rows.getString(5));
                    more = content.isEmpty()
                            || content.get().deliver(rows.getString(1), bytes, true, 1e-9 * rows.getLong(2), reader);
                } catch (Damage | BufferUnderflowException e) {
                    if (!isCutOff) {
                        throw new InputException(
                                file, "message " + rows.getLong(4) + " is damaged: " + Damage.describe(e));
                    }
                    more = false;
                }
            }
        }
    }

    /** A notice, if the file has fewer pages than its header counts. */
    private Optional<String> cutOff() {
        try (InputStream in = Files.newInputStream(file)) {
            ByteBuffer header = ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(32), 32));
            long pageSize = header.getChar(16) == 1 ? 1 << 16 : header.getChar(16);
            long size = Files.size(file);
            return size < pageSize * Integer.toUnsignedLong(header.getInt(28))
                    ? Optional.of(Records.cutOff(file, size))
                    : Optional.empty();
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }
}
