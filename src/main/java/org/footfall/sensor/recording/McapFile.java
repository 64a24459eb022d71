package org.footfall.sensor.recording;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4FrameInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.footfall.io.InputException;

/** An MCAP file, read from start to end. It needs no summary, so one whose recorder was killed still opens. */
final class McapFile implements Bag {

    private static final int MESSAGE_HEAD = 22;

    private record Channel(String topic, Content content, boolean cdr) {}

    private final Path file;
    private final Map<Character, String> schemas = new HashMap<>();
    private final Map<Character, Channel> channels = new HashMap<>();
    private boolean over;

    McapFile(Path file) {
        this.file = file;
    }

    @Override
    public Optional<String> read(Bag.Reader reader) {
        over = false;
        long at = 0;
        try (BoundedInputStream in = Records.counted(file)) {
            in.skipNBytes(Mcap.MAGIC.length());
            try {
                do {
                    at = in.getCount();
                } while (readRecord(in, reader, true));
            } catch (IOException | BufferUnderflowException e) {
                if (in.getCount() < Files.size(file) || isWhole()) {
                    throw e;
                }
            }
            return over ? Optional.empty() : Optional.of(Records.cutOff(file, at));
        } catch (IOException | Damage | BufferUnderflowException | LZ4Exception e) {
            throw Records.damaged(file, at, e);
        }
    }

    private boolean isWhole() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Files.size(file) - Mcap.MAGIC.length());
            return Files.size(file) > Mcap.MAGIC.length()
                    && new String(in.readAllBytes(), StandardCharsets.ISO_8859_1).equals(Mcap.MAGIC);
        }
    }

    /** False at the end. */
    private boolean readRecord(InputStream in, Bag.Reader reader, boolean outermost) throws IOException {
        int opcode = over ? -1 : in.read();
        if (opcode < 0) {
            return false;
        }
        long length = Records.bytes(in, Long.BYTES).getLong();
        if (length < 0 || opcode == 0 || (opcode == Mcap.CHUNK && !outermost)) {
            throw new Damage("it is no MCAP record");
        }
        switch (opcode) {
            case Mcap.SCHEMA -> {
                ByteBuffer schema = Records.bytes(in, length);
                schemas.put(schema.getChar(), Records.name(text(schema)));
            }
            case Mcap.CHANNEL -> readChannel(Records.bytes(in, length));
            case Mcap.MESSAGE -> readMessage(in, length, reader);
            case Mcap.CHUNK -> readChunk(Records.part(in, length), reader);
            case Mcap.METADATA -> readMetadata(Records.bytes(in, length), reader);
            case Mcap.DATA_END, Mcap.FOOTER -> over = true;
            default -> in.skipNBytes(length);
        }
        return true;
    }

    private void readChannel(ByteBuffer bytes) {
        char id = bytes.getChar();
        String type = schemas.getOrDefault(bytes.getChar(), "");
        String topic = Records.name(text(bytes));
        String encoding = text(bytes);
        if (encoding.equals("cdr") || encoding.equals("ros1")) {
            Content.of(topic, type)
                    .ifPresent(content -> channels.put(id, new Channel(topic, content, encoding.equals("cdr"))));
        }
    }

    private void readMessage(InputStream in, long length, Bag.Reader reader) throws IOException {
        if (length < MESSAGE_HEAD) {
            throw new Damage("a message is shorter than its head");
        }
        ByteBuffer head = Records.bytes(in, MESSAGE_HEAD);
        Channel channel = channels.get(head.getChar());
        if (channel == null) {
            in.skipNBytes(length - MESSAGE_HEAD);
        } else {
            double recorded = 1e-9 * head.getLong(Character.BYTES + Integer.BYTES);
            over = !channel.content.deliver(
                    channel.topic, Records.bytes(in, length - MESSAGE_HEAD), channel.cdr, recorded, reader);
        }
    }

    private void readChunk(InputStream chunk, Bag.Reader reader) throws IOException {
        chunk.skipNBytes(2L * Long.BYTES);
        ByteBuffer head = Records.bytes(chunk, Long.BYTES + 2L * Integer.BYTES);
        long size = Records.chunkSize(head.getLong());
        int crc = head.getInt();
        String compression = StandardCharsets.UTF_8
                .decode(Records.bytes(chunk, Integer.toUnsignedLong(head.getInt())))
                .toString();
        InputStream stored =
                Records.part(chunk, Records.bytes(chunk, Long.BYTES).getLong());
        try (InputStream plain = switch (compression) {
            case "" -> stored;
            case "zstd" -> new ZstdInputStreamNoFinalizer(stored);
            case "lz4" -> new LZ4FrameInputStream(stored, true);
            default ->
                throw new Damage(
                        "its compression is '" + StringUtils.abbreviate(compression, 20) + "', not none, lz4 or zstd");
        }) {
            CheckedInputStream checked = new CheckedInputStream(Records.part(plain, size), new CRC32());
            InputStream records = new BufferedInputStream(checked, 1 << 16);
            boolean more = true;
            while (more) {
                more = readRecord(records, reader, false);
            }
            if (!over && crc != 0 && crc != (int) checked.getChecksum().getValue()) {
                throw new IOException("its checksum is wrong");
            }
        }
        chunk.transferTo(OutputStream.nullOutputStream());
    }

    private void readMetadata(ByteBuffer bytes, Bag.Reader reader) {
        if (text(bytes).equals(Mcap.OURS)) {
            Map<String, String> entries = new HashMap<>();
            for (bytes.getInt(); bytes.hasRemaining(); ) {
                entries.put(text(bytes), text(bytes));
            }
            InputException.checkFormat(file, NumberUtils.toInt(entries.get(Mcap.FORMAT_KEY), 1), Mcap.FORMAT);
            reader.ours(
                    Boolean.parseBoolean(entries.get(Mcap.SIMULATED)),
                    1e-9 * NumberUtils.toLong(entries.get(Mcap.START)));
        }
    }

    private static String text(ByteBuffer bytes) {
        int length = bytes.getInt();
        if (length < 0 || length > bytes.remaining()) {
            throw new BufferUnderflowException();
        }
        byte[] text = new byte[length];
        bytes.get(text);
        return new String(text, StandardCharsets.UTF_8);
    }
}
