package org.footfall.track;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.footfall.io.Input;
import org.footfall.io.InputException;
import us.hebi.matlab.mat.format.BufferAllocator;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Source;
import us.hebi.matlab.mat.types.Sources;
import us.hebi.matlab.mat.types.Sparse;

/** The coherence paper's data, in the MATLAB files in which its authors publish it. */
final class AptFiles {
    private static final Pattern PART = Pattern.compile("(?i)part(\\d+)");
    private static final long MOST_BYTES = 64 << 20;

    private AptFiles() {}

    static boolean isOne(Path file) {
        return "mat".equalsIgnoreCase(FilenameUtils.getExtension(file.toString()));
    }

    static Path labelsOf(Path file) {
        Matcher part = PART.matcher(String.valueOf(file.getFileName()));
        return file.resolveSibling("../labels/labels" + (part.find() ? part.group(1) : "") + ".mat");
    }

    /** The kinds come from {@code ../labels/labelsN.mat}, if that is there. */
    static void readTracks(Path file, double unit, TrackReader tracks) {
        Map<Double, Kind> kinds = new HashMap<>();
        Path labels = labelsOf(file);
        tracks.description.hasKinds = Files.exists(labels);
        if (tracks.description.hasKinds) {
            for (double[] row : rows(labels, 2, "id and type")) {
                kinds.put(row[0], row[1] >= 3 ? Kind.CART : row[1] == 2 ? Kind.WHEELCHAIR : Kind.PERSON);
            }
        }
        int line = 0;
        for (double[] row : rows(file, 4, "time, id, x and y")) {
            tracks.add(
                    ++line,
                    row[0] * Ticks.SECONDS,
                    row[1],
                    row[2] * unit,
                    row[3] * unit,
                    kinds.getOrDefault(row[1], Kind.PERSON));
        }
    }

    /** Types 3 to 5 are a cart and its pusher. */
    static SortedMap<Long, Relation> readPairs(Path file) {
        SortedMap<Long, Relation> pairs = new TreeMap<>();
        for (double[] row : rows(file, 3, "type, id and id")) {
            if (row.length > 3) {
                throw new InputException(file, "expected the three columns type, id and id, but found " + row.length);
            }
            pairs.put(Pair.key((int) row[1], (int) row[2]), row[0] >= 3 ? Relation.TANDEM : Relation.SIDE_BY_SIDE);
        }
        return pairs;
    }

    private static List<double[]> rows(Path file, int columns, String expected) {
        try {
            Input.checkSize(file, MOST_BYTES);
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
        try (Source source = Sources.wrap(Files.readAllBytes(file));
                MatFile content = Mat5.newReader(source)
                        .setBufferAllocator(new Allowance(file))
                        .disableSubsystemProcessing()
                        .readMat()) {
            for (MatFile.Entry entry : content.getEntries()) {
                if (entry.getValue() instanceof Matrix matrix
                        && !(matrix instanceof Sparse)
                        && (matrix.getNumCols() >= columns || matrix.getNumRows() == 0)) {
                    return IntStream.range(0, matrix.getNumRows())
                            .mapToObj(row -> IntStream.range(0, matrix.getNumCols())
                                    .mapToDouble(column -> matrix.getDouble(row, column))
                                    .toArray())
                            .toList();
                }
            }
        } catch (IOException | RuntimeException e) {
            throw Objects.requireNonNullElse(
                    ExceptionUtils.throwableOfType(e, InputException.class),
                    new InputException(file, "not a whole MATLAB 5 file"));
        }
        throw new InputException(file, "holds no matrix with the columns " + expected);
    }

    /** Memory for a file's matrices, which are compressed and may be far larger than it. */
    private static final class Allowance implements BufferAllocator {
        private final Path file;
        private long used;

        Allowance(Path file) {
            this.file = file;
        }

        @Override
        public ByteBuffer allocate(int bytes) {
            used += bytes;
            if (used > MOST_BYTES) {
                throw new InputException(
                        file, "its matrices are larger than the limit of " + (MOST_BYTES >> 20) + " MB");
            }
            return ByteBuffer.allocate(bytes);
        }

        @Override
        public void release(ByteBuffer buffer) {}
    }
}
