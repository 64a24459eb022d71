package org.footfall.perception.coherence;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.footfall.track.Pair;

/** Holds coherent pairs back until everybody linked to them has gone, and then names their group. */
final class Groups {
    private static final class Group {
        final List<Pair> pairs = new ArrayList<>();
        final TreeSet<Integer> members = new TreeSet<>();
        final Set<Integer> present = new HashSet<>();
    }

    private final Consumer<Pair> each;
    private final Map<Integer, Group> groupOf = new HashMap<>();

    Groups(Consumer<Pair> each) {
        this.each = each;
    }

    void add(Pair pair) {
        Group one = group(pair.a());
        Group other = group(pair.b());
        Group larger = one.members.size() >= other.members.size() ? one : other;
        Group smaller = larger == one ? other : one;
        if (larger != smaller) {
            larger.pairs.addAll(smaller.pairs);
            larger.members.addAll(smaller.members);
            larger.present.addAll(smaller.present);
            smaller.members.forEach(member -> groupOf.put(member, larger));
        }
        larger.pairs.add(pair);
    }

    private Group group(int id) {
        return groupOf.computeIfAbsent(id, any -> {
            Group alone = new Group();
            alone.members.add(id);
            alone.present.add(id);
            return alone;
        });
    }

    /** Call once all of a track's pairs have been added. */
    void ended(int id) {
        Group group = groupOf.get(id);
        if (group != null && group.present.remove(id) && group.present.isEmpty()) {
            group.members.forEach(groupOf::remove);
            for (Pair pair : group.pairs) {
                each.accept(new Pair(
                        pair.a(),
                        pair.b(),
                        pair.relation(),
                        pair.probability(),
                        pair.start(),
                        pair.end(),
                        group.members.first()));
            }
        }
    }
}
