package org.footfall.sensor.recording;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.Strings;
import org.footfall.io.InputException;
import org.footfall.io.Output;

/** A bag whose file is compressed whole. Each reading unpacks it into a temporary folder. */
record PackedBag(Path file) implements Bag {
    private static final Set<String> COMPRESSIONS = Set.of(
            CompressorStreamFactory.ZSTANDARD,
            CompressorStreamFactory.LZ4_FRAMED,
            CompressorStreamFactory.GZIP,
            CompressorStreamFactory.BZIP2);

    static boolean isPacked(byte[] start) {
        try {
            return COMPRESSIONS.contains(CompressorStreamFactory.detect(new ByteArrayInputStream(start)));
        } catch (CompressorException unknown) {
            return false;
        }
    }

    @Override
    public Optional<String> read(Bag.Reader reader) {
        return Output.inScratchFolder(folder -> {
            Path plain = folder.resolve("unpacked");
            Optional<String> cutOff = unpack(plain);
            UnaryOperator<String> renamed = text -> text.replace(plain.toString(), file + ", unpacked,");
            try {
                return Bag.openPlain(plain).read(reader).map(renamed).or(() -> cutOff);
            } catch (InputException e) {
                throw new InputException(file, Strings.CS.removeStart(e.getMessage(), plain + ": "));
            }
        });
    }

    /** Gives a notice if the file ends too early. */
    private Optional<String> unpack(Path plain) {
        try (BoundedInputStream packed = Records.counted(file)) {
            try (InputStream in =
                    new CompressorStreamFactory(true).createCompressorInputStream(new BufferedInputStream(packed))) {
                Files.copy(in, plain);
                return Optional.empty();
            } catch (IOException e) {
                if (packed.getCount() < Files.size(file) || !Files.exists(plain)) {
                    throw e;
                }
                return Optional.of(Records.cutOff(file, packed.getCount()));
            }
        } catch (IOException e) {
            throw new InputException(file, "cannot unpack it: " + InputException.describe(e));
        }
    }
}
