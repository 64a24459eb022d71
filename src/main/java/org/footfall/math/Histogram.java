package org.footfall.math;

/** Counts in equal bins. Values outside count toward the total, so the densities stay true. */
public final class Histogram {
    private final double from;
    private final double to;
    private final long[] counts;
    private long total;

    public Histogram(double from, double to, int bins) {
        this.from = from;
        this.to = to;
        counts = new long[bins];
    }

    public void add(double value) {
        total++;
        if (value >= from - 1e-9 && value <= to + 1e-9) {
            counts[(int) Plane.clamp((value - from) / width(), 0, counts.length - 1)]++;
        }
    }

    public int bins() {
        return counts.length;
    }

    public long total() {
        return total;
    }

    public double width() {
        return (to - from) / counts.length;
    }

    /** The lower edge of a bin. */
    public double edge(int bin) {
        return from + bin * width();
    }

    /** The upper edge of the bin by which a share of the values has been counted. */
    public double quantile(double share) {
        long sum = 0;
        for (int bin = 0; bin < counts.length; bin++) {
            sum += counts[bin];
            if (sum >= share * total) {
                return from + (to - from) * (bin + 1) / counts.length;
            }
        }
        return to;
    }

    public double density(int bin) {
        return total == 0 ? 0 : counts[bin] / (total * width());
    }
}
