package org.footfall.sensor.recording;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.footfall.io.InputException;

/** A folder of bags that follow one another, as ROS 2 records them. */
record SplitBag(List<Bag> parts) implements Bag {
    private static final Pattern PART =
            Pattern.compile("(.*\\.(?:db3|mcap))(\\.(?:zstd|zst|lz4|gz|bz2))?", Pattern.CASE_INSENSITIVE);

    static SplitBag inFolder(Path folder) {
        List<Path> all;
        try (Stream<Path> listing = Files.list(folder)) {
            all = listing.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new InputException(folder, InputException.describe(e));
        }
        // The parts differ only in a number, so the shorter name comes first.
        Map<String, Path> parts =
                new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(name -> name));
        for (Path file : all) {
            Matcher name = PART.matcher(String.valueOf(file.getFileName()));
            // A recorder that is killed while it compresses a part leaves both files, and the plain one is whole.
            if (name.matches()) {
                parts.putIfAbsent(name.group(1), file);
            }
        }
        if (parts.isEmpty()) {
            throw new InputException(folder, "not a ROS 2 bag: this folder has no .db3 or .mcap file");
        }
        return new SplitBag(parts.values().stream().map(SplitBag::part).toList());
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
            public boolean scan(String topic, LaserScanMessage message, double logged) {
                goesOn[0] = reader.scan(topic, message, logged);
                return goesOn[0];
            }

            @Override
            public boolean wantsPoses() {
                return reader.wantsPoses();
            }

            @Override
            public void pose(Transform transform, Content source) {
                reader.pose(transform, source);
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
