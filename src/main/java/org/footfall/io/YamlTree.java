package org.footfall.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;

/** Builds {@link Setting}s from a parser's events, and stops at the value that passes a limit. The library's own tree takes several times the memory. */
final class YamlTree {
    private static final int MOST_VALUES = 300_000;
    private static final int MOST_DEPTH = 32;

    private final Iterator<Event> events;
    private final Place root;
    private final boolean hasLines;
    private final Map<Anchor, Setting> anchors = new HashMap<>();
    private int values;

    /** Unless the text {@code hasLines} that the user can look up, errors name none. */
    YamlTree(Iterator<Event> events, Place root, boolean hasLines) {
        this.events = events;
        this.root = root;
        this.hasLines = hasLines;
    }

    Setting read() {
        Setting document = null;
        while (events.hasNext()) {
            if (events.next() instanceof NodeEvent start) {
                if (document != null) {
                    throw new InputException(
                            at(root, start.getStartMark()), "a second document starts here; a file holds one");
                }
                document = value(start, at(root, start.getStartMark()), 0);
            }
        }
        return Objects.requireNonNullElse(document, new Setting(root, Written.NOTHING));
    }

    Place at(Place place, Optional<Mark> mark) {
        return hasLines && mark.isPresent() ? place.onLine(mark.get().getLine() + 1) : place;
    }

    static boolean isNull(ScalarEvent scalar) {
        return scalar.isPlain()
                && (scalar.getValue().isEmpty() || scalar.getValue().equals("null"));
    }

    private Setting value(NodeEvent start, Place place, int depth) {
        if (start instanceof AliasEvent alias) {
            Setting anchored = anchors.get(alias.getAlias());
            if (anchored == null) {
                throw new InputException(
                        place,
                        "the alias *" + alias.getAlias()
                                + " has no anchor before it; text that starts with * needs quotes");
            }
            return copy(anchored, place, depth);
        }
        count(place, depth);
        Setting setting = new Setting(place, content(start, place, depth));
        start.getAnchor().ifPresent(anchor -> anchors.put(anchor, setting));
        return setting;
    }

    private Written content(NodeEvent start, Place place, int depth) {
        if (start instanceof ScalarEvent scalar) {
            return isNull(scalar) ? Written.NOTHING : Written.of(scalar.getValue());
        }
        if (start instanceof MappingStartEvent) {
            return Written.of(entries(place, depth));
        }
        List<Setting> items = new ArrayList<>();
        while (events.next() instanceof NodeEvent item) {
            items.add(value(item, at(place.item(items.size()), item.getStartMark()), depth + 1));
        }
        return Written.of(items);
    }

    private Map<String, Setting> entries(Place place, int depth) {
        Map<String, Setting> entries = new LinkedHashMap<>();
        while (events.next() instanceof NodeEvent start) {
            Place line = at(place, start.getStartMark());
            if (!(start instanceof ScalarEvent name)) {
                throw new InputException(line, "a key must be plain text");
            }
            count(line, depth);
            String key = name.getValue().toLowerCase(Locale.ROOT);
            Setting value = value((NodeEvent) events.next(), line.key(key), depth + 1);
            if (entries.put(key, value) != null) {
                throw value.error("this key is given twice");
            }
        }
        return entries;
    }

    /** Readers and changes write into a setting, so each alias gets its own. */
    private Setting copy(Setting original, Place place, int depth) {
        count(place, depth);
        Written written = original.written();
        if (written.entries() != null) {
            Map<String, Setting> entries = new LinkedHashMap<>();
            written.entries().forEach((key, child) -> {
                count(place, depth);
                entries.put(key, copy(child, place.key(key), depth + 1));
            });
            return new Setting(place, Written.of(entries));
        }
        if (written.items() != null) {
            List<Setting> items = new ArrayList<>();
            written.items().forEach(item -> items.add(copy(item, place.item(items.size()), depth + 1)));
            return new Setting(place, Written.of(items));
        }
        return new Setting(place, written);
    }

    private void count(Place place, int depth) {
        if (depth > MOST_DEPTH) {
            throw new InputException(place.withPath(""), "nested deeper than the limit of " + MOST_DEPTH + " levels");
        }
        if (++values > MOST_VALUES) {
            throw new InputException(
                    root, "more than the limit of " + MOST_VALUES + " keys and values, aliases expanded");
        }
    }
}
