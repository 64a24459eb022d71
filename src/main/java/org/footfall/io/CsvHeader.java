package org.footfall.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The first line of a CSV file that holds every needed column, which also settles the separator.
 *
 * @param columns in lower case, and without their units
 * @param units by column, as in {@code x [mm]} or in a row of their own under the names
 * @param line that of the names
 * @param lastLine that of the names, or of the row of units
 */
record CsvHeader(List<String> columns, Map<String, String> units, char separator, int line, int lastLine) {
    private static final String TIME = "time";
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MOST_LINES = 50;
    private static final int LONGEST_ROW_OF_UNITS = 2000;
    private static final Pattern WITH_UNIT = Pattern.compile("(\\w++) *+[\\[(](?:in )?([^\\])]++)[\\])]");

    /** Leaves the text at the first row of values. */
    static CsvHeader find(Path file, BufferedReader text, List<String> needed) throws IOException {
        List<String> missing = needed;
        for (int number = 1, characters = 0; number <= MOST_LINES && characters <= ShortLines.LONGEST; number++) {
            String candidate = text.readLine();
            if (candidate == null && number == 1) {
                throw new InputException(file, "the file is empty");
            }
            if (candidate == null) {
                break;
            }
            if (candidate.indexOf('\0') >= 0) {
                throw new InputException(file, "not UTF-8 text; save it as CSV in UTF-8");
            }
            for (char separator : SEPARATORS) {
                CsvHeader header = of(candidate, separator, number, needed);
                List<String> absent = needed.stream()
                        .filter(name -> !header.columns.contains(name))
                        .toList();
                if (absent.isEmpty()) {
                    return header.withRowOfUnits(text);
                }
                missing = absent.size() < missing.size() ? absent : missing;
            }
            characters += candidate.length();
        }
        throw new InputException(
                file,
                "no header with the columns " + String.join(",", needed)
                        + (missing.equals(needed)
                                ? " in the first " + MOST_LINES + " lines, separated by commas, semicolons or tabs"
                                : "; missing: " + String.join(",", missing)));
    }

    private static CsvHeader of(String candidate, char separator, int line, List<String> needed) {
        List<String> names = cells(candidate, separator);
        List<String> absent =
                needed.stream().filter(name -> !names.contains(name)).toList();
        List<String> columns = new ArrayList<>();
        Map<String, String> units = new HashMap<>();
        for (String name : names) {
            Matcher parts = WITH_UNIT.matcher(name.equals(Units.FRAME) ? TIME + "(" + name + ")" : name);
            boolean hasUnit = parts.matches() && absent.contains(parts.group(1));
            columns.add(hasUnit ? parts.group(1) : name);
            if (hasUnit) {
                units.put(parts.group(1), parts.group(2).strip());
            }
        }
        return new CsvHeader(columns, units, separator, line, line);
    }

    /** A row of units is known by its unit of time, since other columns may hold any name. */
    private CsvHeader withRowOfUnits(BufferedReader text) throws IOException {
        char[] start = new char[LONGEST_ROW_OF_UNITS];
        text.mark(start.length + 1);
        int length = IOUtils.read(text, start);
        text.reset();
        List<String> row =
                cells(new String(start, 0, length).lines().findFirst().orElse(""), separator);
        Map<String, String> all = new HashMap<>();
        for (int k = 0; k < Math.min(row.size(), columns.size()); k++) {
            all.put(columns.get(k), StringUtils.strip(row.get(k), "[]() "));
        }
        if (!Units.OF_TIME.containsKey(all.getOrDefault(TIME, ""))) {
            return this;
        }
        text.readLine();
        all.putAll(units);
        return new CsvHeader(columns, all, separator, line, line + 1);
    }

    private static List<String> cells(String line, char separator) {
        CsvCells cells = new CsvCells(new StringReader(StringUtils.stripStart(line, "#")), separator);
        try {
            cells.nextRow();
            return IntStream.range(0, cells.size())
                    .mapToObj(cell -> cells.text(cell).toLowerCase(Locale.ROOT))
                    .toList();
        } catch (IOException notARow) {
            return List.of();
        }
    }
}
