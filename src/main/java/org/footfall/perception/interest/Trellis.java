package org.footfall.perception.interest;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.footfall.math.Point;

/**
 * The recent steps of one person's hidden Markov model. A step has a node for each target, and a node has a state for
 * each primitive. Nodes lie one after another in plain arrays, since the smoother passes over each several times.
 */
final class Trellis {
    static final int APPROACH = 0;
    static final int PROXIMITY = 1;
    static final int FOLLOW = 2;
    static final int PRIMITIVES = 3;

    /** A node's values. The first are the probability of each state, given all up to its step. */
    static final int FILTERED = 0;

    /** For each state, as a share of the whole step's likelihood, which keeps the backward pass in scale. */
    static final int LIKELIHOOD = FILTERED + PRIMITIVES;

    /** The chance that an interest which begins at this step is an approach to this target. */
    static final int BEGINNING = LIKELIHOOD + PRIMITIVES;

    private static final int REACHED = BEGINNING + 1;
    static final int WIDTH = REACHED + 1;

    static final int ABSENT = -1;

    private static final int NOTICED = 1;
    private static final int ERRAND = 2;
    private static final int MOVES = 4;

    double[] values = new double[0];

    /** As {@link Targets} numbers them. */
    long[] targets = new long[0];

    /** The place of each node's target in the next step, or {@link #ABSENT}. */
    int[] successors = new int[0];

    /** For each step, if they were asked for. */
    final List<List<Point>> forecasts = new ArrayList<>();

    private byte[] flags = new byte[0];

    /** The first node of each step, and then the number of nodes. */
    private final IntArrayList starts = IntArrayList.from(0);

    /** The number of each step's frame. */
    private final IntArrayList frames = new IntArrayList();

    int steps() {
        return frames.size();
    }

    int frame(int step) {
        return frames.get(step);
    }

    int start(int step) {
        return starts.get(step);
    }

    /** Makes room for a step's nodes, and gives the first. */
    int addStep(int frame, int nodes) {
        int first = start(steps());
        if (first + nodes > targets.length) {
            resize(first + nodes + first / 4);
        }
        frames.add(frame);
        starts.add(first + nodes);
        return first;
    }

    private void resize(int nodes) {
        values = Arrays.copyOf(values, WIDTH * nodes);
        targets = Arrays.copyOf(targets, nodes);
        successors = Arrays.copyOf(successors, nodes);
        flags = Arrays.copyOf(flags, nodes);
    }

    void setNode(int node, TargetLikelihood candidate, boolean noticed) {
        targets[node] = candidate.target;
        successors[node] = ABSENT;
        values[WIDTH * node + REACHED] = candidate.reached;
        flags[node] = (byte)
                ((noticed ? NOTICED : 0) | (candidate.isDoor || !noticed ? ERRAND : 0) | (candidate.moves ? MOVES : 0));
    }

    /** Whether the target has been in sight lately. If not, a walk toward it shows no interest in it. */
    boolean isNoticed(int node) {
        return (flags[node] & NOTICED) != 0;
    }

    boolean isReached(int node) {
        return values[WIDTH * node + REACHED] > 0;
    }

    /** Into a node, from that of its target in the step before. */
    Transition transition(int node) {
        return new Transition(values[WIDTH * node + REACHED], (flags[node] & ERRAND) != 0, (flags[node] & MOVES) != 0);
    }

    /** Forgets the steps before one. */
    void removeBefore(int step) {
        int from = start(step);
        int kept = start(steps()) - from;
        System.arraycopy(values, WIDTH * from, values, 0, WIDTH * kept);
        System.arraycopy(targets, from, targets, 0, kept);
        System.arraycopy(successors, from, successors, 0, kept);
        System.arraycopy(flags, from, flags, 0, kept);
        frames.removeRange(0, step);
        starts.removeRange(0, step);
        for (int k = 0; k < starts.size(); k++) {
            starts.buffer[k] -= from;
        }
        if (!forecasts.isEmpty()) {
            forecasts.subList(0, step).clear();
        }
    }
}
