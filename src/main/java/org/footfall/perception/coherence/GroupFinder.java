package org.footfall.perception.coherence;

import com.carrotsearch.hppc.IntHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.footfall.track.Frame;
import org.footfall.track.Pair;

/** The default model as a stream. A group's verdicts are final once all its members have been gone for a while. */
public final class GroupFinder implements PairFinder {
    private static final int TICKS_BETWEEN_LOOKS = 100;

    private final Weights weights;
    private final Consumer<Pair> each;
    private final Encounters encounters = new Encounters();
    private long nextLook = Long.MIN_VALUE;

    public GroupFinder(Weights weights, Consumer<Pair> each) {
        this.weights = weights;
        this.each = each;
    }

    @Override
    public void frame(Frame frame) {
        encounters.frame(frame);
        if (frame.tick() >= nextLook) {
            nextLook = frame.tick() + TICKS_BETWEEN_LOOKS;
            settle(encounters.settled());
        }
    }

    private void settle(IntHashSet gone) {
        if (gone.isEmpty()) {
            return;
        }
        List<Pair> verdicts = Verdicts.on(
                encounters.measure(),
                weights,
                key -> gone.contains(Pair.first(key)) || gone.contains(Pair.second(key)));
        List<Pair> together =
                verdicts.stream().filter(pair -> pair.relation().isCoherent()).toList();
        Set<Integer> openGroups = together.stream()
                .filter(pair -> !gone.contains(pair.a()) || !gone.contains(pair.b()))
                .map(Pair::group)
                .collect(Collectors.toSet());
        for (Pair pair : together) {
            if (openGroups.contains(pair.group())) {
                gone.remove(pair.a());
                gone.remove(pair.b());
            }
        }
        verdicts.stream()
                .filter(pair -> gone.contains(pair.a()) || gone.contains(pair.b()))
                .forEach(each);
        encounters.forget(gone);
    }

    @Override
    public void ended(int id) {
        encounters.ended(id);
    }

    @Override
    public List<Pair> running() {
        return Verdicts.on(encounters.measure(), weights, key -> true);
    }

    @Override
    public void finish() {
        running().forEach(each);
    }
}
