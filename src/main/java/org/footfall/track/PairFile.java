package org.footfall.track;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.footfall.io.CsvReader;
import org.footfall.io.CsvWriter;
import org.footfall.io.Text;

/** Writes and reads {@code pairs.csv}. */
public final class PairFile implements AutoCloseable {
    public static final String FILE = "pairs.csv";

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

    /** The relation of each coherent pair, by {@link Pair#key}. Only the columns a, b and relation are needed. */
    public static SortedMap<Long, Relation> readCoherent(Path file) {
        SortedMap<Long, Relation> relations = new TreeMap<>();
        try (CsvReader csv = new CsvReader(file, "a", "b", "relation")) {
            while (csv.next()) {
                int a = csv.integer(csv.column("a"));
                int b = csv.integer(csv.column("b"));
                Relation relation = csv.choice(csv.column("relation"), Relation.class);
                if (a == b) {
                    throw csv.error("track " + a + " is paired with itself");
                }
                Relation earlier = relations.put(Pair.key(a, b), relation);
                if (earlier != null && earlier != relation) {
                    throw csv.error("the pair " + a + ", " + b + " is already listed as " + Text.label(earlier));
                }
            }
        }
        relations.values().removeIf(relation -> !relation.isCoherent());
        return relations;
    }

    @Override
    public void close() {
        csv.close();
    }
}
