package org.footfall.math;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

/**
 * The one-to-one matching of rows to columns with the greatest total gain, among the pairs that were offered. Shortest
 * augmenting paths with potentials (the Hungarian method) on the sparse graph, so the cost follows the size of the
 * contested groups and not rows times columns. Each row has a private column of no gain, which means "unmatched".
 */
public final class Matching {
    public static final int NONE = -1;

    private record Reached(double distance, int column) {}

    private final int rows;
    private final int columns;
    private final int[] firstOffer;
    private final IntArrayList nextOffer;
    private final IntArrayList offerColumn;
    private final DoubleArrayList offerCost;

    private final int[] columnOf;
    private final int[] rowOf;
    private final int[] cameFrom;
    private final double[] rowPotential;
    private final double[] columnPotential;
    private final double[] distance;
    private final boolean[] settled;
    private final IntArrayList touched = new IntArrayList();
    private final PriorityQueue<Reached> frontier = new PriorityQueue<>(Comparator.comparingDouble(Reached::distance));

    public Matching(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        nextOffer = new IntArrayList(3 * rows);
        offerColumn = new IntArrayList(3 * rows);
        offerCost = new DoubleArrayList(3 * rows);
        firstOffer = filled(rows);
        columnOf = filled(rows);
        rowOf = filled(columns + rows);
        cameFrom = new int[columns + rows];
        rowPotential = new double[rows];
        columnPotential = new double[columns + rows];
        distance = new double[columns + rows];
        settled = new boolean[columns + rows];
        Arrays.fill(distance, Double.POSITIVE_INFINITY);
        for (int row = 0; row < rows; row++) {
            offer(row, columns + row, 0);
        }
    }

    private static int[] filled(int size) {
        int[] array = new int[size];
        Arrays.fill(array, NONE);
        return array;
    }

    public void offer(int row, int column, double gain) {
        nextOffer.add(firstOffer[row]);
        firstOffer[row] = offerColumn.size();
        offerColumn.add(column);
        offerCost.add(-gain);
    }

    /** For each row its column, or {@link #NONE}. */
    public int[] solve() {
        for (int row = 0; row < rows; row++) {
            if (!takeFavourite(row)) {
                augment(row);
            }
        }
        int[] matched = new int[rows];
        Arrays.setAll(matched, row -> columnOf[row] < columns ? columnOf[row] : NONE);
        return matched;
    }

    /** Of the matching, once it is solved. */
    public double totalGain() {
        double total = 0;
        for (int row = 0; row < rows; row++) {
            double gain = 0;
            for (int offer = firstOffer[row]; offer != NONE; offer = nextOffer.get(offer)) {
                gain = offerColumn.get(offer) == columnOf[row] ? Math.max(gain, -offerCost.get(offer)) : gain;
            }
            total += gain;
        }
        return total;
    }

    /** Most rows have a best column that nobody has taken, and need no search. */
    private boolean takeFavourite(int row) {
        int best = NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int offer = firstOffer[row]; offer != NONE; offer = nextOffer.get(offer)) {
            double cost = offerCost.get(offer) - columnPotential[offerColumn.get(offer)];
            if (cost < least) {
                least = cost;
                best = offerColumn.get(offer);
            }
        }
        if (rowOf[best] != NONE) {
            return false;
        }
        rowPotential[row] = least;
        rowOf[best] = row;
        columnOf[row] = best;
        return true;
    }

    private void augment(int start) {
        int free = nearestFreeColumn(start);
        double length = distance[free];
        rowPotential[start] += length;
        for (int k = 0; k < touched.size(); k++) {
            int column = touched.get(k);
            if (settled[column] && column != free) {
                rowPotential[rowOf[column]] += length - distance[column];
                columnPotential[column] -= length - distance[column];
            }
            settled[column] = false;
            distance[column] = Double.POSITIVE_INFINITY;
        }
        touched.elementsCount = 0;
        frontier.clear();
        for (int column = free; column != NONE; ) {
            int row = cameFrom[column];
            int released = columnOf[row];
            rowOf[column] = row;
            columnOf[row] = column;
            column = released;
        }
    }

    private int nearestFreeColumn(int start) {
        relax(start, 0);
        while (true) {
            int column = frontier.remove().column();
            if (!settled[column]) {
                settled[column] = true;
                if (rowOf[column] == NONE) {
                    return column;
                }
                relax(rowOf[column], distance[column]);
            }
        }
    }

    private void relax(int row, double base) {
        for (int offer = firstOffer[row]; offer != NONE; offer = nextOffer.get(offer)) {
            int column = offerColumn.get(offer);
            double reached = base + offerCost.get(offer) - rowPotential[row] - columnPotential[column];
            if (!settled[column] && reached < distance[column]) {
                if (distance[column] == Double.POSITIVE_INFINITY) {
                    touched.add(column);
                }
                distance[column] = reached;
                cameFrom[column] = row;
                frontier.add(new Reached(reached, column));
            }
        }
    }
}
