package org.footfall.sensor.recording;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4FrameInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.footfall.io.Text;

/** A ROS 1 bag, read from start to end. It needs no index, so a bag whose recorder was killed still opens. */
final class Ros1Bag implements Bag {
    static final String MAGIC = "#ROSBAG V2.0\n";

    private static final int MESSAGE = 2;
    private static final int BAG_HEADER = 3;
    private static final int CHUNK = 5;
    private static final int CONNECTION = 7;

    private record Connection(String topic, Content content) {}

    private final Path file;
    private final Map<Integer, Connection> connections = new HashMap<>();
    private boolean stopped;
    private long indexAt;

    Ros1Bag(Path file) {
        this.file = file;
    }

    @Override
    public Optional<String> read(Bag.Reader reader) {
        stopped = false;
        long at = 0;
        try (BoundedInputStream in = Records.counted(file)) {
            long size = Files.size(file);
            in.skipNBytes(MAGIC.length());
            try {
                do {
                    at = in.getCount();
                } while (readRecord(in, reader, true));
            } catch (IOException | BufferUnderflowException e) {
                if (in.getCount() < size || (indexAt > at && indexAt < size)) {
                    throw e;
                }
                return Optional.of(Records.cutOff(file, at));
            }
            return stopped || (indexAt > 0 && indexAt <= size)
                    ? Optional.empty()
                    : Optional.of(Records.cutOff(file, size));
        } catch (IOException | Damage | BufferUnderflowException | LZ4Exception e) {
            throw Records.damaged(file, at, e);
        }
    }

    /** False at the end of the stream. */
    private boolean readRecord(InputStream in, Bag.Reader reader, boolean outermost) throws IOException {
        byte[] first = in.readNBytes(Integer.BYTES);
        if (first.length == 0 || stopped) {
            return false;
        }
        Map<String, ByteBuffer> header = fields(Records.bytes(in, length(ByteBuffer.wrap(first))));
        long length = length(Records.bytes(in, Integer.BYTES));
        int op = field(header, "op").get();
        if (op == CHUNK && outermost) {
            readChunk(in, length, header, reader);
        } else if (op == CONNECTION) {
            String topic = Records.name(text(field(header, "topic")));
            Records.checkCount(connections.size(), "connections");
            int id = field(header, "conn").getInt();
            Content.of(topic, text(field(fields(Records.bytes(in, length)), "type")))
                    .ifPresent(content -> connections.put(id, new Connection(topic, content)));
        } else {
            indexAt = op == BAG_HEADER ? field(header, "index_pos").getLong() : indexAt;
            Connection connection =
                    op == MESSAGE ? connections.get(field(header, "conn").getInt()) : null;
            if (connection == null) {
                in.skipNBytes(length);
            } else {
                ByteBuffer time = field(header, "time");
                double recorded = length(time) + 1e-9 * length(time);
                stopped = !connection.content.deliver(
                        connection.topic, Records.bytes(in, length), false, recorded, reader);
            }
        }
        return true;
    }

    private void readChunk(InputStream in, long length, Map<String, ByteBuffer> header, Bag.Reader reader)
            throws IOException {
        String compression = text(field(header, "compression"));
        Records.chunkSize(header.containsKey("size") ? length(field(header, "size")) : 0);
        // A recorder fills in a chunk's length when it closes the chunk, so the last one of a killed recorder has none.
        InputStream stored = Records.part(in, length == 0 && indexAt == 0 ? -1 : length);
        InputStream records = switch (compression) {
            case "none" -> stored;
            case "bz2" -> new BZip2CompressorInputStream(stored);
            case "lz4" -> new LZ4FrameInputStream(stored, true);
            default -> throw new Damage("its compression is " + Text.quoted(compression) + ", not none, bz2 or lz4");
        };
        try (InputStream unpacked = Records.chunk(records)) {
            boolean more = true;
            while (more) {
                more = readRecord(unpacked, reader, false);
            }
            stored.transferTo(OutputStream.nullOutputStream());
        }
    }

    private static long length(ByteBuffer bytes) {
        return Integer.toUnsignedLong(bytes.order(ByteOrder.LITTLE_ENDIAN).getInt());
    }

    /** Each field is a length, then name=value. */
    private static Map<String, ByteBuffer> fields(ByteBuffer bytes) {
        Map<String, ByteBuffer> fields = new HashMap<>();
        while (bytes.hasRemaining()) {
            long length = length(bytes);
            byte[] field = new byte[(int) Math.min(length, bytes.remaining())];
            bytes.get(field);
            int equals = ArrayUtils.indexOf(field, (byte) '=');
            if (field.length < length || equals < 0) {
                throw new Damage("a field of its header is not name=value");
            }
            fields.put(
                    text(ByteBuffer.wrap(field, 0, equals)),
                    ByteBuffer.wrap(field).position(equals + 1).order(ByteOrder.LITTLE_ENDIAN));
        }
        return fields;
    }

    private static ByteBuffer field(Map<String, ByteBuffer> fields, String name) {
        ByteBuffer value = fields.get(name);
        if (value == null) {
            throw new Damage("it has no field '" + name + "'");
        }
        return value;
    }

    private static String text(ByteBuffer bytes) {
        return StandardCharsets.UTF_8.decode(bytes).toString();
    }
}
