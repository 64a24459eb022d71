package org.footfall.sensor.recording;

import com.carrotsearch.hppc.LongArrayList;
import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Writes an MCAP file with zstd chunks and a summary. What has been flushed can be read even if it is never closed. */
final class McapWriter implements AutoCloseable {
    private static final String COMPRESSION = "zstd";
    private static final int LEVEL = 1;

    private final FileChannel file;

    /** One for each chunk, so they wait on disk. */
    private final FileChannel chunkIndexes;

    private final Bytes summary = new Bytes();
    private final Bytes metadataIndexes = new Bytes();
    private final LongArrayList counts = new LongArrayList();
    private final Map<Integer, Bytes> messageIndexes = new TreeMap<>();
    private final Bytes chunk = new Bytes();
    private LongSummaryStatistics chunkTimes = new LongSummaryStatistics();
    private final LongSummaryStatistics times = new LongSummaryStatistics();
    private int schemas;
    private int metadata;
    private int chunks;

    McapWriter(Path path, String profile) throws IOException {
        file = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        chunkIndexes = FileChannel.open(
                path.resolveSibling("." + path.getFileName() + ".index"),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        write(file, magic().record(Mcap.HEADER, new Bytes().text(profile).text(Mcap.OURS)));
    }

    private static Bytes magic() {
        return new Bytes().raw(Mcap.MAGIC.getBytes(StandardCharsets.ISO_8859_1));
    }

    private static void write(FileChannel to, Bytes bytes) throws IOException {
        Channels.newOutputStream(to).write(bytes.view().array(), 0, bytes.size());
    }

    private static byte[] map(Map<String, String> entries) {
        Bytes bytes = new Bytes();
        new TreeMap<>(entries).forEach((key, value) -> bytes.text(key).text(value));
        return bytes.toArray();
    }

    void metadata(String name, Map<String, String> entries) throws IOException {
        Bytes record = new Bytes().record(Mcap.METADATA, new Bytes().text(name).sized(map(entries)));
        metadataIndexes.record(
                Mcap.METADATA_INDEX,
                new Bytes().int64(file.position()).int64(record.size()).text(name));
        metadata++;
        write(file, record);
    }

    /** Gives its id. All schemas come before the first channel. */
    int schema(String name, String encoding, String definition) {
        declare(
                Mcap.SCHEMA,
                new Bytes().int16(++schemas).text(name).text(encoding).text(definition));
        return schemas;
    }

    /** Gives its id. */
    int channel(int schema, String topic, String encoding, Map<String, String> entries) {
        counts.add(0);
        declare(
                Mcap.CHANNEL,
                new Bytes()
                        .int16(counts.size())
                        .int16(schema)
                        .text(topic)
                        .text(encoding)
                        .sized(map(entries)));
        return counts.size();
    }

    private void declare(int opcode, Bytes content) {
        chunk.record(opcode, content);
        summary.record(opcode, content);
    }

    void message(int channel, long nanos, Bytes data) {
        messageIndexes.computeIfAbsent(channel, any -> new Bytes()).int64(nanos).int64(chunk.size());
        chunk.record(
                Mcap.MESSAGE,
                new Bytes()
                        .int16(channel)
                        .int32(counts.buffer[channel - 1]++)
                        .int64(nanos)
                        .int64(nanos)
                        .raw(data));
        chunkTimes.accept(nanos);
        times.accept(nanos);
    }

    /** Writes the messages so far as a chunk. */
    void flush() throws IOException {
        if (chunkTimes.getCount() == 0) {
            return;
        }
        byte[] plain = chunk.toArray();
        byte[] packed = compress(plain);
        CRC32 crc = new CRC32();
        crc.update(plain);
        long start = file.position();
        Bytes out = new Bytes()
                .record(
                        Mcap.CHUNK,
                        span(chunkTimes)
                                .int64(plain.length)
                                .int32(crc.getValue())
                                .text(COMPRESSION)
                                .int64(packed.length)
                                .raw(packed));
        int length = out.size();
        Bytes offsets = new Bytes();
        messageIndexes.forEach((channel, entries) -> {
            offsets.int16(channel).int64(start + out.size());
            out.record(Mcap.MESSAGE_INDEX, new Bytes().int16(channel).sized(entries.toArray()));
        });
        write(file, out);
        write(
                chunkIndexes,
                new Bytes()
                        .record(
                                Mcap.CHUNK_INDEX,
                                span(chunkTimes)
                                        .int64(start)
                                        .int64(length)
                                        .sized(offsets.toArray())
                                        .int64(out.size() - length)
                                        .text(COMPRESSION)
                                        .int64(packed.length)
                                        .int64(plain.length)));
        chunks++;
        chunk.clear();
        chunkTimes = new LongSummaryStatistics();
        messageIndexes.clear();
    }

    /** The library first unpacks itself into the temporary folder, which may be on the very disk that is full. */
    private static byte[] compress(byte[] plain) throws IOException {
        try {
            return Zstd.compress(plain, LEVEL);
        } catch (LinkageError e) {
            throw new IOException(
                    "zstd does not load: " + ExceptionUtils.getRootCause(e).getMessage(), e);
        }
    }

    private static Bytes span(LongSummaryStatistics nanos) {
        return new Bytes().int64(nanos.getMin()).int64(nanos.getMax());
    }

    /** A checksum of 0 says that there is none. Each chunk has its own. */
    @Override
    public void close() throws IOException {
        try (file;
                chunkIndexes) {
            flush();
            write(file, new Bytes().record(Mcap.DATA_END, new Bytes().int32(0)));
            long start = file.position();
            Bytes perChannel = new Bytes();
            IntStream.range(0, counts.size())
                    .forEach(k -> perChannel.int16(k + 1).int64(counts.get(k)));
            Bytes statistics = new Bytes()
                    .int64(times.getCount())
                    .int16(schemas)
                    .int32(counts.size())
                    .int32(0)
                    .int32(metadata)
                    .int32(chunks);
            write(
                    file,
                    summary.record(Mcap.STATISTICS, statistics.raw(span(times)).sized(perChannel.toArray()))
                            .raw(metadataIndexes));
            Channels.newInputStream(chunkIndexes.position(0)).transferTo(Channels.newOutputStream(file));
            write(
                    file,
                    new Bytes()
                            .record(
                                    Mcap.FOOTER,
                                    new Bytes().int64(start).int64(0).int32(0))
                            .raw(magic()));
        }
    }
}
