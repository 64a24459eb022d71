package org.footfall.track;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.footfall.io.CsvReader;
import org.footfall.io.CsvWriter;
import org.footfall.io.InputException;
import org.footfall.io.Text;

/**
 * The numbers of tracks whose ids are names, or too long for an int. They follow the file's own numbers, in the order of
 * the names, so the order of rows does not matter.
 */
public final class Ids {
    public static final String FILE = "ids.csv";

    /** For tracks that have only numbers. */
    public static final Ids NUMBERS = new Ids(Map.of());

    /** What spreadsheets and scripts write for a value that is missing. */
    private static final Pattern MISSING =
            Pattern.compile("(?i)|-|#[a-z/0]+[!?]|#+|#?n/?a|nan|null|none|-?inf(inity)?");

    private final Map<String, Integer> byName;

    private Ids(Map<String, Integer> byName) {
        this.byName = byName;
    }

    /** The track that a cell of a file of pairs or interest names. */
    int read(CsvReader csv, int column) {
        return csv.isInteger(column)
                ? csv.integer(column)
                : number(csv.name(column))
                        .orElseThrow(() -> csv.error("no track has the id " + Text.quoted(csv.text(column))));
    }

    private Optional<Integer> number(String name) {
        return Optional.ofNullable(byName.get(composed(name)));
    }

    /** Some programs save an accent apart from its letter. */
    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** A target of interest, in which # and a track's name becomes # and its number. */
    String target(String target) {
        return !byName.isEmpty() && target.startsWith("#")
                ? number(target.substring(1)).map(Interest::targetOf).orElse(target)
                : target;
    }

    /** For a message. */
    String describe(int id) {
        return byName.entrySet().stream()
                .filter(entry -> entry.getValue() == id)
                .map(entry -> Text.quoted(entry.getKey()))
                .findFirst()
                .orElse(String.valueOf(id));
    }

    /** Writes {@link #FILE}, if there are names. */
    public void write(Path folder) {
        if (!byName.isEmpty()) {
            try (CsvWriter csv = new CsvWriter(folder.resolve(FILE), List.of("id", "name"))) {
                new TreeMap<>(byName)
                        .forEach((name, id) -> csv.row().integer(id).text(name).end());
            }
        }
    }

    /** Reads the ids of a track file, and numbers the names once all are known. */
    static final class Numbering {
        private final Map<String, Integer> inOrderOfRows = new HashMap<>();
        private int highest;
        boolean lastWasName;

        /** A name's number holds only until {@link #finish}, and keeps clear of the file's own. */
        int read(CsvReader csv, int column) {
            Integer known = inOrderOfRows.isEmpty() ? null : inOrderOfRows.get(csv.text(column));
            lastWasName = known != null || !csv.isInteger(column);
            if (!lastWasName) {
                int id = csv.integer(column);
                highest = Math.max(highest, id);
                return id;
            }
            if (known != null) {
                return known;
            }
            String name = composed(csv.name(column));
            // A fraction is a value from another column, or a long id that a spreadsheet has rounded.
            if (MISSING.matcher(name).matches() || name.matches("-?\\d*[.,]\\d+([eE][-+]?\\d+)?")) {
                throw csv.error("column id: expected a whole number or a name, but found " + Text.quoted(name));
            }
            return inOrderOfRows.computeIfAbsent(name, any -> Integer.MIN_VALUE + inOrderOfRows.size());
        }

        /** Gives the final number for each that {@link #read} gave to a name. */
        IntUnaryOperator finish(Path file, Description description) {
            if (inOrderOfRows.isEmpty()) {
                return IntUnaryOperator.identity();
            }
            if (highest > Integer.MAX_VALUE - inOrderOfRows.size()) {

                throw new InputException(
                        file, "some ids are names, and the id " + highest + " leaves no numbers for them");
            }
            Map<String, Integer> byName = new HashMap<>();
            int[] numbers = new int[inOrderOfRows.size()];
            new TreeMap<>(inOrderOfRows).forEach((name, index) -> {
                numbers[index - Integer.MIN_VALUE] = highest + 1 + byName.size();
                byName.put(name, numbers[index - Integer.MIN_VALUE]);
            });
            description.ids = new Ids(byName);
            description.notices.add(byName.size() + " ids are names, and were given numbers, which " + FILE + " lists");
            noteLookAlikes(description);
            return number -> numbers[number - Integer.MIN_VALUE];
        }

        /** They may be one track that was typed in two ways, or two ids of a system that tells them apart. */
        private void noteLookAlikes(Description description) {
            Map<String, String> byLetters = new HashMap<>();
            for (String name : new TreeSet<>(inOrderOfRows.keySet())) {
                String other = byLetters.put(
                        Normalizer.normalize(name, Normalizer.Form.NFKC)
                                .toLowerCase(Locale.ROOT)
                                .replaceAll("[\\p{Punct}\\p{C}]$", ""),
                        name);
                if (other != null) {
                    description.notices.add("ids that look alike, such as " + Text.quoted(other) + " and "
                            + Text.quoted(name) + ", were taken as different tracks");
                    return;
                }
            }
        }
    }
}
