package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** Hands the standing of a lost target to the new one that carries on from it. This is the causal twin of the {@link Linker}. */
final class Heirs {
    private static final double MOST_COST = 5;
    private static final int TICKS_OF_MEMORY = 50;

    private final List<Tracklet> lost = new ArrayList<>();

    private final IntConsumer forgotten;

    /** {@code forgotten} is told each causal id that nobody can inherit any more. */
    Heirs(IntConsumer forgotten) {
        this.forgotten = forgotten;
    }

    /** Call it once a tick, while the targets that were lost in it are still in the list. */
    void pass(List<Target> targets, long tick) {
        for (Target target : targets) {
            if (target.isLost() && target.causalId > 0) {
                if (target.hasLeft() || target.tracklet == null) {
                    forgotten.accept(target.causalId);
                } else {
                    lost.add(target.tracklet);
                }
            }
        }
        Predicate<Tracklet> isOld = tracklet -> tick - tracklet.last() > TICKS_OF_MEMORY;
        lost.stream().filter(isOld).forEach(tracklet -> forgotten.accept(tracklet.target.causalId));
        lost.removeIf(isOld);
        for (Target target : targets) {
            Tracklet start = target.tracklet;
            if (target.causalId == 0 && !target.isLost() && target.isSolid() && start != null) {
                lost.stream()
                        .map(end -> new Bridge(end, start))
                        .filter(bridge -> Bridge.isPossible(bridge.from(), bridge.to()) && bridge.cost() < MOST_COST)
                        .min(Comparator.comparingDouble(Bridge::cost))
                        .ifPresent(bridge -> {
                            target.succeed(bridge.from().target);
                            lost.remove(bridge.from());
                        });
            }
        }
    }
}
