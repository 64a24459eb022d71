package org.footfall.sensor.recording;

/** What the reader and the writer of MCAP share. The format is at mcap.dev/spec. */
final class Mcap {
    static final String MAGIC = "\u0089MCAP0\r\n";

    static final int HEADER = 1;
    static final int FOOTER = 2;
    static final int SCHEMA = 3;
    static final int CHANNEL = 4;
    static final int MESSAGE = 5;
    static final int CHUNK = 6;
    static final int MESSAGE_INDEX = 7;
    static final int CHUNK_INDEX = 8;
    static final int STATISTICS = 11;
    static final int METADATA = 12;
    static final int METADATA_INDEX = 13;
    static final int DATA_END = 15;

    /** The name of the metadata record in which footfall says where the scans came from, and its keys. */
    static final String OURS = "footfall";

    static final String FORMAT_KEY = "format";
    static final int FORMAT = 1;
    static final String SIMULATED = "simulated";
    static final String START = "start_nanoseconds";

    private Mcap() {}
}
