package org.footfall.math;

import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.util.FastMath;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoRoShiRo128PlusPlus;
import org.apache.commons.rng.sampling.CombinationSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** A stream of random numbers that is the same on every JVM, and small enough for each party to own one. */
public final class RandomStream {
    private final XoRoShiRo128PlusPlus bits;
    private final ZigguratSampler.NormalizedGaussian normal;

    public RandomStream(long seed) {
        SplitMix64 spread = new SplitMix64(seed);
        bits = new XoRoShiRo128PlusPlus(spread.nextLong(), spread.nextLong());
        normal = ZigguratSampler.NormalizedGaussian.of(bits);
    }

    /** A seed for another stream. */
    public long seed() {
        return bits.nextLong();
    }

    public double uniform() {
        return bits.nextDouble();
    }

    public double between(double least, double most) {
        return least + (most - least) * uniform();
    }

    public boolean chance(double probability) {
        return uniform() < probability;
    }

    public <T> T pick(List<T> options) {
        return options.get(bits.nextInt(options.size()));
    }

    /** One of the keys, with a chance in proportion to its weight. */
    public <T> T pick(Map<T, Double> weights) {
        double left = uniform()
                * weights.values().stream().mapToDouble(Double::doubleValue).sum();
        Iterator<Map.Entry<T, Double>> options = weights.entrySet().iterator();
        Map.Entry<T, Double> option;
        do {
            option = options.next();
            left -= option.getValue();
        } while (left >= 0 && options.hasNext());
        return option.getKey();
    }

    /** Any so many of some items, in their order. */
    public <T> List<T> sample(List<T> items, int count) {
        return Arrays.stream(new CombinationSampler(bits, items.size(), count).sample())
                .sorted()
                .mapToObj(items::get)
                .toList();
    }

    public <T> void shuffle(List<T> list) {
        for (int size = list.size(); size > 1; size--) {
            Collections.swap(list, size - 1, bits.nextInt(size));
        }
    }

    public double gaussian() {
        return normal.sample();
    }

    /** Normal, drawn again when further than {@code limit} deviations from the mean. */
    public double gaussian(double mean, double deviation, double limit) {
        double z = gaussian();
        while (Math.abs(z) > limit) {
            z = gaussian();
        }
        return mean + deviation * z;
    }

    public double exponential(double mean) {
        return -mean * FastMath.log(1 - uniform());
    }

    /** Log-normal with the given mean, and the given deviation of its logarithm. */
    public double logNormal(double mean, double spread) {
        return mean * FastMath.exp(spread * gaussian() - spread * spread / 2);
    }
}
