package org.footfall.report;

import java.util.List;

/** For a sample that must stay spread evenly over a run whose length is not yet known. */
final class Thinning {
    private Thinning() {}

    /** Keeps the first item, the third, and so on. */
    static <T> void halve(List<T> items) {
        int kept = (items.size() + 1) / 2;
        for (int k = 1; k < kept; k++) {
            items.set(k, items.get(2 * k));
        }
        items.subList(kept, items.size()).clear();
    }
}
