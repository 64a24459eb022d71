package org.footfall.io;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;

/**
 * Where one value stands in a YAML text, in code points.
 *
 * @param first where a block collection's first entry starts, and {@code column} is the column of that
 * @param anchor the one that it sets, or that an alias refers to
 * @param parts a list's items, or a map's keys and values in turn
 * @param plain its content, as {@link Setting#plain} gives it
 */
record YamlSpan(
        Form form,
        int start,
        int end,
        int first,
        int column,
        @Nullable Anchor anchor,
        List<YamlSpan> parts,
        @Nullable Object plain) {
    enum Form {
        SCALAR,
        ALIAS,
        FLOW,
        BLOCK
    }

    static Optional<YamlSpan> parse(String text) {
        Iterator<Event> events = Yaml.events(text.getBytes(StandardCharsets.UTF_8));
        while (events.hasNext()) {
            if (events.next() instanceof NodeEvent root) {
                return Optional.of(read(root, events, new HashMap<>())).filter(span -> span.end > span.start);
            }
        }
        return Optional.empty();
    }

    private static YamlSpan read(NodeEvent event, Iterator<Event> events, Map<Anchor, YamlSpan> anchors) {
        int start = event.getStartMark().orElseThrow().getIndex();
        int end = event.getEndMark().orElseThrow().getIndex();
        Anchor anchor = event.getAnchor().orElse(null);
        if (event instanceof AliasEvent) {
            return new YamlSpan(
                    Form.ALIAS, start, end, 0, 0, anchor, List.of(), Objects.requireNonNull(anchors.get(anchor)).plain);
        }
        YamlSpan span = event instanceof ScalarEvent scalar
                ? new YamlSpan(
                        Form.SCALAR,
                        start,
                        end,
                        0,
                        0,
                        anchor,
                        List.of(),
                        YamlTree.isNull(scalar) ? null : scalar.getValue())
                : collection((CollectionStartEvent) event, events, anchors);
        event.getAnchor().ifPresent(name -> anchors.put(name, span));
        return span;
    }

    private static YamlSpan collection(
            CollectionStartEvent opening, Iterator<Event> events, Map<Anchor, YamlSpan> anchors) {
        List<YamlSpan> parts = new ArrayList<>();
        Event event = events.next();
        for (; !(event instanceof CollectionEndEvent); event = events.next()) {
            parts.add(read((NodeEvent) event, events, anchors));
        }
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0; opening instanceof MappingStartEvent && i < parts.size(); i += 2) {
            map.put(parts.get(i).key(), parts.get(i + 1).plain);
        }
        Mark first = opening.getEndMark().orElseThrow();
        // The opening of a list that is not indented takes in the first dash.
        int dash = first.getPointer() > 0 && first.getBuffer()[first.getPointer() - 1] == '-' ? 1 : 0;
        return new YamlSpan(
                opening.isFlow() ? Form.FLOW : Form.BLOCK,
                opening.getStartMark().orElseThrow().getIndex(),
                opening.isFlow() ? event.getEndMark().orElseThrow().getIndex() : parts.get(parts.size() - 1).end,
                first.getIndex() - dash,
                first.getColumn() - dash,
                opening.getAnchor().orElse(null),
                parts,
                opening instanceof MappingStartEvent
                        ? map
                        : parts.stream().map(YamlSpan::plain).toList());
    }

    String key() {
        return String.valueOf(plain).toLowerCase(Locale.ROOT);
    }
}
