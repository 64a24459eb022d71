package org.footfall.track;

import com.carrotsearch.hppc.LongHashSet;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.footfall.io.Bounds;
import org.footfall.io.CsvReader;
import org.footfall.io.CsvWriter;
import org.footfall.io.InputException;
import org.footfall.io.NumberRows;
import org.footfall.io.Text;

/** Writes and reads {@code pairs.csv}. */
public final class PairFile implements AutoCloseable {
    public static final String FILE = "pairs.csv";

    private static final int LARGEST_GROUP = 1000;
    private static final int MOST_PAIRS_IN_GROUPS = 1_000_000;

    private final CsvWriter csv;

    public PairFile(Path folder) {
        csv = new CsvWriter(
                folder.resolve(FILE), List.of("a", "b", "relation", "probability", "start", "end", "group"));
    }

    public void write(Pair pair) {
        csv.row()
                .integer(pair.a())
                .integer(pair.b())
                .text(Text.label(pair.relation()))
                .decimal(pair.probability(), 3)
                .decimal(Ticks.seconds(pair.start()), 1)
                .decimal(Ticks.seconds(pair.end()), 1)
                .text(pair.relation().isCoherent() ? String.valueOf(pair.group()) : "")
                .end();
    }

    /** Writes relations by {@link Pair#key}, for which no more is known. */
    public static void writeLabels(Path folder, Map<Long, Relation> labels) {
        try (CsvWriter csv = new CsvWriter(folder.resolve(FILE), List.of("a", "b", "relation"))) {
            labels.forEach((key, relation) -> csv.row()
                    .integer(Pair.first(key))
                    .integer(Pair.second(key))
                    .text(Text.label(relation))
                    .end());
        }
    }

    /**
     * The relation of each coherent pair, by {@link Pair#key}: from a CSV file with the columns a, b and relation, from
     * the {@code groups.txt} of ETH and UCY, or from one of APT's MATLAB files.
     */
    public static SortedMap<Long, Relation> readCoherent(Path file) {
        return readCoherent(file, Ids.NUMBERS);
    }

    /** The same, for tracks that may have names. */
    public static SortedMap<Long, Relation> readCoherent(Path file, Ids ids) {
        if (AptFiles.isOne(file)) {
            return AptFiles.readPairs(file);
        }
        NumberRows rows = new NumberRows(file);
        return rows.first().length == 0 || rows.hasHeaderWith("a", "b")
                ? readCsv(file, ids, new HashMap<>())
                : readGroups(file, rows);
    }

    /** The coherent pairs of a CSV file. Their times come from the tracks, and their groups from who is linked to whom. */
    public static List<Pair> read(Path file, TrackTable tracks) {
        Map<Long, Double> probabilities = new HashMap<>();
        SortedMap<Long, Relation> relations = readCsv(file, tracks.ids(), probabilities);
        Map<Integer, Integer> groups = Pair.groups(relations.keySet());
        return relations.entrySet().stream()
                .map(entry -> {
                    int a = Pair.first(entry.getKey());
                    int b = Pair.second(entry.getKey());
                    Presence.Overlap both = tracks.presence(a).overlap(tracks.presence(b));
                    return new Pair(
                            a,
                            b,
                            entry.getValue(),
                            probabilities.getOrDefault(entry.getKey(), 1.0),
                            both.start(),
                            both.end(),
                            groups.getOrDefault(a, a));
                })
                .toList();
    }

    /** Each line lists the ids of one group. */
    private static SortedMap<Long, Relation> readGroups(Path file, NumberRows rows) {
        SortedMap<Long, Relation> relations = new TreeMap<>();
        rows.forEach(1, "the ids of one group", (ids, line) -> {
            if (ids.length > LARGEST_GROUP || !Arrays.stream(ids).allMatch(id -> id == (int) id)) {
                throw new InputException(
                        file + ":" + line, "expected the whole-number ids of one group, at most " + LARGEST_GROUP);
            }
            if (relations.size() + ids.length * (ids.length - 1) / 2 > MOST_PAIRS_IN_GROUPS) {
                throw new InputException(
                        file + ":" + line,
                        "the groups make more than the limit of " + MOST_PAIRS_IN_GROUPS
                                + " pairs; is this a file of labels?");
            }
            for (double a : ids) {
                Arrays.stream(ids)
                        .filter(b -> b > a)
                        .forEach(b -> relations.put(Pair.key((int) a, (int) b), Relation.GROUP));
            }
        });
        return relations;
    }

    private static SortedMap<Long, Relation> readCsv(Path file, Ids ids, Map<Long, Double> probabilities) {
        SortedMap<Long, Relation> relations = new TreeMap<>();
        LongHashSet strangers = new LongHashSet();
        try (CsvReader csv = new CsvReader(file, "a", "b", "relation")) {
            int first = csv.column("a");
            int second = csv.column("b");
            int label = csv.column("relation");
            int probability = csv.column("probability");
            while (csv.next()) {
                int a = ids.read(csv, first);
                int b = ids.read(csv, second);
                Relation relation = csv.choice(label, Relation.class);
                if (a == b) {
                    throw csv.error("track " + a + " is paired with itself");
                }
                if (relation.isCoherent() && !csv.text(probability).isEmpty()) {
                    probabilities.put(Pair.key(a, b), csv.number(probability, Bounds.SHARE));
                }
                long key = Pair.key(a, b);
                Relation earlier = strangers.contains(key) ? Relation.NONE : relations.get(key);
                if (relation.isCoherent()) {
                    relations.put(key, relation);
                } else {
                    strangers.add(key);
                }
                if (earlier != null && earlier != relation) {
                    throw csv.error("the pair " + a + ", " + b + " is already listed as " + Text.label(earlier));
                }
            }
        }
        return relations;
    }

    public void flush() {
        csv.flush();
    }

    @Override
    public void close() {
        csv.close();
    }
}
