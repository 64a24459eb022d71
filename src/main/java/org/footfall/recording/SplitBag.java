package org.footfall.recording;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.InputException;

/** A folder of bags that follow one another, as ROS 2 records them. */
record SplitBag(List<Bag> parts) implements Bag {
    static SplitBag inFolder(Path folder) {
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
        List<Bag> parts = all.stream()
                .filter(file -> FilenameUtils.isExtension(file.toString(), "db3", "mcap") && Files.isRegularFile(file))
                .map(SplitBag::part)
                .toList();
        if (parts.isEmpty()) {
            throw new InputException(
                    folder,
                    all.stream().anyMatch(file -> file.toString().endsWith(".zstd"))
                            ? "this bag's files are compressed whole; unpack them with 'zstd -d'"
                            : "not a ROS 2 bag: this folder has no .db3 or .mcap file");
        }
        return new SplitBag(parts);
    }

    /** A recorder that is killed as it starts a new part leaves an empty file. */
    private static Bag part(Path file) {
        return file.toFile().length() == 0 ? reader -> Optional.of(Records.cutOff(file, 0)) : Bag.open(file);
    }

    @Override
    public Optional<String> read(Bag.Reader reader) {
        boolean[] goesOn = {true};
        Bag.Reader watching = new Bag.Reader() {
            @Override
            public boolean scan(String topic, LaserScanMessage message) {
                goesOn[0] = reader.scan(topic, message);
                return goesOn[0];
            }

            @Override
            public void pose(Transform transform) {
                reader.pose(transform);
            }

            @Override
            public void ours(boolean simulated, double start) {
                reader.ours(simulated, start);
            }
        };
        return parts.stream()
                .takeWhile(part -> goesOn[0])
                .flatMap(part -> part.read(watching).stream())
                .reduce((one, other) -> one + "; " + other);
    }
}
