package org.footfall.io;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.io.YamlSpan.Form;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.Anchor;

/**
 * Writes new content into a user's YAML or JSON. What is unchanged keeps its very text, and an entry takes the comments
 * above and beside it along. It splices text, since the library's emitter breaks a list that has comments between items.
 */
public final class YamlEdit {
    private static final Pattern LITERAL = Pattern.compile("true|false|-?(0|[1-9]\\d*)(\\.\\d+)?");
    private static final Pattern WORDS = Pattern.compile("(?!null$)[\\p{L}\\p{N}_./][\\p{L}\\p{N}_./ +-]*(?<! )");
    private static final int INDENT = 2;

    /** One entry of a changed collection, with the index of the old one that it continues, or -1. */
    private record Entry(
            int old, @Nullable String key, @Nullable Object value) {}

    private final int[] text;
    private final boolean json;

    /** The anchors written so far whose content is as it was, so that their aliases may stay. */
    private final Set<Anchor> intact = new HashSet<>();

    private YamlEdit(String original, boolean json) {
        text = original.codePoints().toArray();
        this.json = json;
    }

    /**
     * The text that says {@code plain}, as near to the original as can be.
     *
     * @param original text that {@link Yaml} accepts, which may be empty
     * @param plain maps, lists, numbers, flags and strings, such as an edited {@link Setting#plain}
     */
    public static String merge(String original, Object plain) {
        String mark = original.startsWith("\uFEFF") ? "\uFEFF" : "";
        String bare = original.substring(mark.length()).replace("\r\n", "\n");
        YamlSpan root = YamlSpan.parse(bare).orElse(null);
        YamlEdit edit = new YamlEdit(bare, root != null && root.form() == Form.FLOW);
        String merged = root == null
                ? (bare.stripTrailing() + "\n" + edit.fresh(plain, 0).strip()).stripLeading() + "\n"
                : edit.between(0, root.start())
                        + edit.value(root, plain)
                        + edit.between(edit.end(root), edit.text.length);
        return mark + (original.contains("\r\n") ? merged.replace("\n", "\r\n") : merged);
    }

    /** What takes the place of a span. */
    private String value(YamlSpan old, @Nullable Object plain) {
        boolean same = same(old.plain(), plain);
        if (old.form() == Form.ALIAS) {
            return same && intact.contains(old.anchor()) ? between(old.start(), old.end()) : flow(plain);
        }
        intact.remove(old.anchor());
        String written;
        if (old.form() == Form.SCALAR || !canHold(old, plain)) {
            written = same ? between(old.start(), end(old)) : flow(plain);
        } else {
            written = old.form() == Form.BLOCK ? block(old, entries(old, plain)) : flow(old, entries(old, plain));
        }
        if (same && old.anchor() != null) {
            intact.add(old.anchor());
        }
        return written;
    }

    private static boolean canHold(YamlSpan old, @Nullable Object plain) {
        return !old.parts().isEmpty()
                && (old.plain() instanceof Map
                        ? plain instanceof Map<?, ?> map && !map.isEmpty()
                        : plain instanceof List<?> list && !list.isEmpty());
    }

    private String block(YamlSpan old, List<Entry> entries) {
        String margin = "\n" + " ".repeat(old.column());
        StringBuilder written = new StringBuilder();
        for (Entry entry : entries) {
            if (entry.old < 0) {
                written.append(margin).append(line(entry.key, entry.value, old.column()));
                continue;
            }
            YamlSpan was = valueAt(old, entry.old);
            int from = entry.old == 0 ? old.first() : lineEnd(end(valueAt(old, entry.old - 1)));
            written.append(entry.old == 0 ? margin : "");
            boolean reshaped = (was.form() == Form.BLOCK
                            || was.start() == was.end()
                            || !fresh(entry.value, 0).startsWith(" "))
                    && !canHold(was, entry.value)
                    && !same(was.plain(), entry.value);
            if (reshaped && entry.key != null) {
                written.append(between(from, old.parts().get(2 * entry.old).end()))
                        .append(':');
                written.append(fresh(entry.value, old.column() + INDENT));
            } else {
                written.append(between(from, was.start())).append(reshaped && was.start() == was.end() ? " " : "");
                written.append(value(was, entry.value));
            }
            written.append(between(end(was), lineEnd(end(was))));
        }
        return between(old.start(), old.first()) + written.toString().stripLeading();
    }

    private String flow(YamlSpan old, List<Entry> entries) {
        int count = old.parts().size() / (old.plain() instanceof Map ? 2 : 1);
        if (entries.size() == count
                && IntStream.range(0, count)
                        .allMatch(i -> entries.get(i).old == i
                                && valueAt(old, i).end() > valueAt(old, i).start())) {
            StringBuilder written = new StringBuilder();
            int from = old.start();
            for (Entry entry : entries) {
                YamlSpan was = valueAt(old, entry.old);
                written.append(between(from, was.start())).append(value(was, entry.value));
                from = end(was);
            }
            return written + between(from, old.end());
        }
        String anchor = old.anchor() == null ? "" : "&" + old.anchor() + " ";
        String inside = entries.stream()
                .map(entry -> (entry.key == null ? "" : flow(entry.key) + ": ")
                        + (entry.old < 0 ? flow(entry.value) : value(valueAt(old, entry.old), entry.value)))
                .collect(Collectors.joining(", "));
        return anchor + (old.plain() instanceof Map ? "{" + inside + "}" : "[" + inside + "]");
    }

    private static YamlSpan valueAt(YamlSpan collection, int index) {
        return collection.parts().get(collection.plain() instanceof Map ? 2 * index + 1 : index);
    }

    private static List<Entry> entries(YamlSpan old, @Nullable Object plain) {
        if (!(plain instanceof Map<?, ?> map)) {
            return items(old.parts(), (List<?>) Objects.requireNonNull(plain));
        }
        Map<Object, @Nullable Object> rest = new LinkedHashMap<>(map);
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < old.parts().size() / 2; i++) {
            String key = old.parts().get(2 * i).key();
            if (rest.containsKey(key)) {
                entries.add(new Entry(i, key, rest.remove(key)));
            }
        }
        rest.forEach((key, value) -> entries.add(new Entry(-1, key.toString(), value)));
        return entries;
    }

    /** An item continues the old one with its id or content, or else an unclaimed one in its place. */
    private static List<Entry> items(List<YamlSpan> before, List<?> list) {
        Map<String, Deque<Integer>> places = new HashMap<>();
        for (int i = 0; i < before.size(); i++) {
            places.computeIfAbsent(identity(before.get(i).plain()), any -> new ArrayDeque<>())
                    .add(i);
        }
        List<Integer> found = list.stream()
                .map(item -> Objects.requireNonNullElse(
                        places.getOrDefault(identity(item), new ArrayDeque<>()).poll(), -1))
                .toList();
        Set<Integer> claimed = Set.copyOf(found);
        return IntStream.range(0, list.size())
                .mapToObj(i -> new Entry(
                        found.get(i) < 0 && i < before.size() && !claimed.contains(i) ? i : found.get(i),
                        null,
                        list.get(i)))
                .toList();
    }

    private static String identity(@Nullable Object item) {
        if (item instanceof Map<?, ?> map) {
            return identity(map.containsKey("id") ? map.get("id") : new ArrayList<>(map.values()));
        }
        return item instanceof List<?> list
                ? list.stream().map(YamlEdit::identity).toList().toString()
                : spelling(item);
    }

    private static boolean same(@Nullable Object old, @Nullable Object plain) {
        if (old instanceof Map<?, ?> was && plain instanceof Map<?, ?> map) {
            return was.keySet().equals(map.keySet())
                    && was.keySet().stream().allMatch(key -> same(was.get(key), map.get(key)));
        }
        if (old instanceof List<?> was && plain instanceof List<?> list) {
            return was.size() == list.size()
                    && IntStream.range(0, was.size()).allMatch(i -> same(was.get(i), list.get(i)));
        }
        if (old instanceof String was && plain instanceof Number number) {
            return Text.isNumber(was) && Double.parseDouble(was) == number.doubleValue();
        }
        return Objects.equals(old, plain instanceof Boolean ? plain.toString() : plain);
    }

    private String line(@Nullable String key, @Nullable Object value, int column) {
        return key == null ? "- " + flow(value) : flow(key) + ":" + fresh(value, column + INDENT);
    }

    /** What follows a new key's colon. Maps near the top and lists of maps get lines of their own. */
    private String fresh(@Nullable Object plain, int column) {
        String margin = "\n" + " ".repeat(column);
        if (plain instanceof Map<?, ?> map && !map.isEmpty() && column <= INDENT) {
            return map.entrySet().stream()
                    .map(entry -> margin + line(entry.getKey().toString(), entry.getValue(), column))
                    .collect(Collectors.joining());
        }
        if (plain instanceof List<?> list && list.stream().anyMatch(Map.class::isInstance)) {
            return list.stream().map(item -> margin + line(null, item, column)).collect(Collectors.joining());
        }
        return " " + flow(plain);
    }

    private String flow(@Nullable Object plain) {
        if (plain instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> flow(entry.getKey()) + ": " + flow(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (plain instanceof List<?> list) {
            return list.stream().map(this::flow).collect(Collectors.joining(", ", "[", "]"));
        }
        String spelled = spelling(plain);
        boolean bare = plain == null
                || LITERAL.matcher(spelled).matches()
                || (!json && WORDS.matcher(spelled).matches());
        return bare ? spelled : Json.line(spelled).strip();
    }

    private static String spelling(@Nullable Object plain) {
        return plain instanceof Number number
                ? new BigDecimal(number.toString()).stripTrailingZeros().toPlainString()
                : String.valueOf(plain);
    }

    /** A block takes in the rest of its last line. Text in block style leaves out the line breaks after it. */
    private int end(YamlSpan span) {
        int end = span.end();
        while (end > span.start() && text[end - 1] == '\n') {
            end--;
        }
        return span.form() == Form.BLOCK ? lineEnd(end) : end;
    }

    private int lineEnd(int from) {
        int end = from;
        while (end < text.length && text[end] != '\n') {
            end++;
        }
        return end;
    }

    private String between(int from, int to) {
        return new String(text, from, to - from);
    }
}
