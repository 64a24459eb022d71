package org.footfall.plan;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.footfall.io.Input;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.jspecify.annotations.Nullable;

/** The unit, layers, blocks and entities of a DXF text file. Layers and blocks are named in any case. */
final class DxfFile {
    private static final int MOST_BYTES = 64 << 20;
    private static final int MOST_RECORDS = 500_000;
    private static final int MOST_NUMBERS = 2_000_000;
    private static final Pattern ESCAPE = Pattern.compile("\\\\U\\+(\\p{XDigit}{4})");
    private static final Set<String> WITH_NUMBERS = Set.of(
            "$INSUNITS",
            "LAYER",
            "BLOCK",
            "INSERT",
            "POINT",
            "LINE",
            "LWPOLYLINE",
            "POLYLINE",
            "VERTEX",
            "ARC",
            "CIRCLE",
            "ELLIPSE",
            "SOLID",
            "SPLINE");

    final Path path;
    final Map<String, DxfRecord> layers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    final Map<String, DxfRecord> blocks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    final List<DxfRecord> entities = new ArrayList<>();

    @Nullable
    Unit unit;

    private Charset codePage = Charset.forName("windows-1252");
    private String section = "";
    private List<DxfRecord> open = entities;
    private int line;
    private int records;
    private int numbers;

    static DxfFile read(Path path) throws IOException {
        Input.checkSize(path, MOST_BYTES);
        try (InputStream bytes = Files.newInputStream(path)) {
            return new DxfFile(path, bytes);
        }
    }

    private DxfFile(Path path, InputStream bytes) throws IOException {
        this.path = path;
        BufferedReader lines = Input.lines(bytes, StandardCharsets.ISO_8859_1);
        DxfRecord record = new DxfRecord("", 0);
        while (!record.type.equals("EOF") && !(record.type.equals("ENDSEC") && section.equals("ENTITIES"))) {
            int code = code(lines);
            String value = next(lines);
            if (code == 0 || code == 9) {
                file(record);
                record = new DxfRecord(value.toUpperCase(Locale.ROOT).intern(), line);
            } else {
                set(record, code, value);
            }
        }
    }

    private String next(BufferedReader lines) throws IOException {
        String text = lines.readLine();
        if (text == null) {
            throw new InputException(path, line == 0 ? "the file is empty" : "the file is cut off after line " + line);
        }
        line++;
        return text.strip();
    }

    private int code(BufferedReader lines) throws IOException {
        String text = next(lines);
        while (text.isEmpty()) {
            text = next(lines);
        }
        if (line == 1 && (text.startsWith("AutoCAD Binary") || text.startsWith("AC10"))) {
            throw new InputException(path, "this is binary DXF or DWG; save the plan as ASCII DXF");
        }
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw error("a DXF group code", text);
        }
    }

    private void set(DxfRecord record, int code, String value) {
        if (code == DxfRecord.NAME) {
            record.name = decoded(value);
        } else if (code == DxfRecord.LAYER) {
            record.layer = decoded(value).intern();
        } else if (code == 3
                && record.type.equals("$DWGCODEPAGE")
                && value.matches("(?i)ANSI_(125[0-8]|932|936|949|950)")) {
            codePage = Charset.forName("windows-" + value.substring(5));
        } else if (code == 67 || (DxfRecord.matters(code) && WITH_NUMBERS.contains(record.type))) {
            record.add(code, number(value));
        }
    }

    private double number(String text) {
        if (++numbers > MOST_NUMBERS) {
            throw tooMany(MOST_NUMBERS + " numbers");
        }
        // Some exporters write their locale's decimal comma. No DXF number has any other.
        double value = NumberUtils.toDouble(text.replace(',', '.'), Double.NaN);
        if (!Double.isFinite(value)) {
            throw error("a number", text);
        }
        return value;
    }

    /** Files from 2007 on are UTF-8. Older ones have a code page, and escapes for what it lacks. */
    private String decoded(String raw) {
        byte[] bytes = raw.getBytes(StandardCharsets.ISO_8859_1);
        String unicode = new String(bytes, StandardCharsets.UTF_8);
        // After a byte order mark, the text is already decoded.
        boolean isBytes = raw.chars().allMatch(each -> each <= 0xff);
        return ESCAPE.matcher(!isBytes ? raw : unicode.contains("\uFFFD") ? new String(bytes, codePage) : unicode)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    private void file(DxfRecord record) {
        if (++records > MOST_RECORDS) {
            throw tooMany(MOST_RECORDS + " entities");
        }
        switch (record.type) {
            case "SECTION" -> section = record.name.toUpperCase(Locale.ROOT);
            case "$INSUNITS" ->
                unit = Unit.ofDxf((int) record.number(DxfRecord.FLAGS, 0)).orElse(null);
            case "LAYER" -> layers.put(record.name, record);
            case "BLOCK" -> {
                blocks.put(record.name, record);
                open = record.parts;
            }
            case "ENDBLK", "ENDSEC" -> open = entities;
            case "SEQEND" -> {}
            case "VERTEX" -> {
                if (!open.isEmpty()) {
                    open.get(open.size() - 1).parts.add(record);
                }
            }
            default -> {
                if (section.equals("ENTITIES") || section.equals("BLOCKS")) {
                    open.add(record);
                }
            }
        }
    }

    boolean isFrozen(String layer) {
        DxfRecord entry = layers.get(layer);
        return entry != null && entry.hasFlag(1);
    }

    /** A layer that is switched off has a negative colour. */
    boolean isHidden(String layer) {
        DxfRecord entry = layers.get(layer);
        return isFrozen(layer) || (entry != null && entry.number(62, 1) < 0);
    }

    InputException tooMany(String limit) {
        return new InputException(path, "more than the limit of " + limit + "; export only the layers that are needed");
    }

    private InputException error(String expected, String found) {
        return new InputException(path + ":" + line, "expected " + expected + ", but found " + Text.quoted(found));
    }
}
