package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** Hands the standing of a lost target to the new one that carries on from it. This is the causal twin of the {@link Linker}. */
final class Heirs {
    private static final double MOST_COST = 5;
    private static final int TICKS_OF_MEMORY = 50;

    private final List<Target> lost = new ArrayList<>();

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
                    lost.add(target);
                }
            }
        }
        Predicate<Target> isOld = target -> tick - end(target).last() > TICKS_OF_MEMORY;
        lost.stream().filter(isOld).forEach(target -> forgotten.accept(target.causalId));
        lost.removeIf(isOld);
        for (Target target : targets) {
            Tracklet start = target.tracklet;
            if (target.causalId == 0 && !target.isLost() && target.isSolid() && start != null) {
                lost.stream()
                        .filter(old ->
                                Bridge.isPossible(end(old), start) && new Bridge(end(old), start).cost() < MOST_COST)
                        .min(Comparator.comparingDouble(old -> new Bridge(end(old), start).cost()))
                        .ifPresent(old -> {
                            target.succeed(old);
                            lost.remove(old);
                        });
            }
        }
    }

    private static Tracklet end(Target lost) {
        return Objects.requireNonNull(lost.tracklet);
    }
}
