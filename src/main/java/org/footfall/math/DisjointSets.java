package org.footfall.math;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Union-find over 0 to n - 1. A set is named by its smallest member. */
public final class DisjointSets {
    private final int[] parent;

    public DisjointSets(int size) {
        parent = new int[size];
        Arrays.setAll(parent, i -> i);
    }

    public int find(int member) {
        int root = member;
        while (parent[root] != root) {
            parent[root] = parent[parent[root]];
            root = parent[root];
        }
        return root;
    }

    public void join(int one, int other) {
        int a = find(one);
        int b = find(other);
        parent[Math.max(a, b)] = Math.min(a, b);
    }

    /** The members of each set, in order of their smallest. */
    public List<IntArrayList> sets() {
        List<IntArrayList> sets = new ArrayList<>();
        int[] index = new int[parent.length];
        for (int member = 0; member < parent.length; member++) {
            int root = find(member);
            if (root == member) {
                index[root] = sets.size();
                sets.add(new IntArrayList());
            }
            sets.get(index[root]).add(member);
        }
        return sets;
    }
}
