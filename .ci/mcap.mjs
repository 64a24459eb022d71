// Reads and writes MCAP with the format's own JavaScript library, as an outside check on footfall's.
// node mcap.mjs read FILE | node mcap.mjs copy FILE OUT none|lz4|zstd|unchunked [no-summary]
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "@foxglove/rosmsg";
import { MessageReader, MessageWriter } from "@foxglove/rosmsg2-serialization";
import zstd from "@foxglove/wasm-zstd";
import { McapIndexedReader, McapWriter, TempBuffer } from "@mcap/core";
import { execFileSync } from "node:child_process";

const [command, file, out, compression, noSummary] = process.argv.slice(2);
await zstd.isLoaded;
const reader = await McapIndexedReader.Initialize({
  readable: new TempBuffer(new Uint8Array(readFileSync(file))),
  decompressHandlers: { zstd: (bytes, size) => zstd.decompress(bytes, Number(size)) },
});

async function* decoded() {
  for await (const message of reader.readMessages({ validateCrcs: true })) {
    const channel = reader.channelsById.get(message.channelId);
    const schema = reader.schemasById.get(channel.schemaId);
    schema.parsed ??= parse(new TextDecoder().decode(schema.data), { ros2: true });
    channel.reader ??= new MessageReader(schema.parsed);
    yield { message, channel, schema, value: channel.reader.readMessage(message.data) };
  }
}

async function read() {
  console.log(`${reader.header.profile} ${reader.statistics.messageCount}`);
  for await (const { channel, value } of decoded()) {
    const { header, ranges, transforms } = value;
    const fields = transforms
      ? transforms.flatMap(({ child_frame_id, transform: { translation, rotation } }) => [
          child_frame_id,
          ...[...Object.values(translation), ...Object.values(rotation)].map((number) => number.toFixed(3)),
        ])
      : [header.frame_id, header.stamp.sec, header.stamp.nanosec, value.angle_min.toFixed(3), ...ranges];
    console.log([channel.topic, ...fields].join(" "));
  }
}

async function copy() {
  const pack = { zstd: (bytes) => zstd.compress(bytes, 3), lz4: (input) => execFileSync("lz4", ["-c"], { input }) };
  const writable = new TempBuffer();
  const summary = !noSummary;
  const writer = new McapWriter({
    writable,
    useChunks: compression !== "unchunked",
    chunkSize: 20_000,
    compressChunk: pack[compression] && ((bytes) => ({ compression, compressedData: pack[compression](bytes) })),
    useStatistics: summary,
    useSummaryOffsets: summary,
    repeatSchemas: summary,
    repeatChannels: summary,
    useChunkIndex: summary,
    useMessageIndex: summary,
  });
  await writer.start({ profile: "ros2", library: "@mcap/core" });
  for await (const { message, channel, schema, value } of decoded()) {
    schema.copy ??= await writer.registerSchema(schema);
    channel.copy ??= await writer.registerChannel({ ...channel, schemaId: schema.copy });
    const data = new MessageWriter(schema.parsed).writeMessage(value);
    await writer.addMessage({ ...message, channelId: channel.copy, data });
  }
  await writer.end();
  writeFileSync(out, writable.get());
}

await { read, copy }[command]();
