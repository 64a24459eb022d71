package org.footfall.tracking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Hands the standing of a lost target to the new one that carries on from it. This is the causal twin of the {@link Linker}. */
final class Heirs {
    private static final double MOST_COST = 7;
    private static final int TICKS_OF_MEMORY = 100;

    private final List<Tracklet> lost = new ArrayList<>();

    /** Call it once a tick, while the targets that were lost in it are still in the list. */
    void pass(List<Target> targets, long tick) {
        lost.removeIf(tracklet -> tick - tracklet.last() > TICKS_OF_MEMORY);
        for (Target target : targets) {
            if (target.isLost() && target.causalId > 0 && !target.hasLeft() && target.tracklet != null) {
                lost.add(target.tracklet);
            }
        }
        for (Target target : targets) {
            Tracklet start = target.tracklet;
            if (target.causalId == 0 && !target.isLost() && target.isSolid() && start != null) {
                lost.stream()
                        .map(end -> new Bridge(end, start))
                        .filter(bridge -> bridge.isPossible() && bridge.cost() < MOST_COST)
                        .min(Comparator.comparingDouble(Bridge::cost))
                        .ifPresent(bridge -> {
                            target.succeed(bridge.from().target);
                            lost.remove(bridge.from());
                        });
            }
        }
    }
}
