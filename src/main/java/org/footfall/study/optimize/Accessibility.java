package org.footfall.study.optimize;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.footfall.analysis.visits.Wheelchair;
import org.footfall.site.Door;
import org.footfall.site.Exhibit;
import org.footfall.site.Site;

/** What a wheelchair reaches and sees, and the doors that it can go between. */
record Accessibility(Set<String> reached, Set<String> seen, Set<List<String>> joined) {
    static Accessibility of(Site site) {
        Accessibility all = new Accessibility(new HashSet<>(), new HashSet<>(), new HashSet<>());
        Wheelchair chair = new Wheelchair(site);
        for (Exhibit exhibit : site.exhibits()) {
            Wheelchair.Access access = chair.to(exhibit.figure());
            if (access.reaches()) {
                all.reached.add(exhibit.id());
            }
            if (access.sees()) {
                all.seen.add(exhibit.id());
            }
        }
        for (Door one : site.doors()) {
            site.doors().stream()
                    .filter(other -> chair.joins(one, other))
                    .forEach(other -> all.joined.add(List.of(one.id(), other.id())));
        }
        return all;
    }

    boolean includes(Accessibility other) {
        return reached.containsAll(other.reached) && seen.containsAll(other.seen) && joined.containsAll(other.joined);
    }
}
