package org.footfall.laser;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.footfall.math.Dice;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.footfall.site.ScannerModel;
import org.footfall.site.Walls;
import org.footfall.truth.Body;

/** One scanner of a rig, with a random stream of its own. */
public final class SimulatedScanner {
    private final int index;
    private final ScannerModel model;
    private final BeamCaster caster;
    private final List<Effect> effects;
    private final int[] hit;
    private final double phase;

    public SimulatedScanner(Rig rig, int index, Walls walls, long seed) {
        this.index = index;
        Scanner scanner = rig.scanners().get(index);
        model = Objects.requireNonNull(scanner.model(), "a simulated scanner needs a model");
        caster = new BeamCaster(scanner, model, walls.solid());
        hit = new int[model.beams()];
        Dice dice = new Dice(seed);
        // Real scanners are not synchronised. The first one defines time zero.
        phase = dice.uniform() * Math.min(index, 1);
        effects = List.of(
                new Effect.RangeNoise(model.sigma(), dice),
                new Effect.Limits((float) model.minRange(), (float) model.maxRange()),
                new Effect.Dropouts(model.dropout(), dice));
    }

    /** When its n-th sweep happens, in seconds. */
    public double timeOf(long sweep) {
        return (sweep + phase) / model.rate();
    }

    /** Scans bodies that were as given at an earlier time, and marks the index of each that returned a beam. */
    public Scan scan(double time, List<Body> bodies, double bodiesTime, BitSet seen) {
        float[] ranges = caster.cast(bodies, time - bodiesTime, hit);
        for (Effect effect : effects) {
            effect.apply(ranges);
        }
        Scan scan = new Scan(
                index,
                time,
                model.firstAngle(),
                model.step(),
                (float) model.minRange(),
                (float) model.maxRange(),
                ranges);
        for (int beam = 0; beam < hit.length; beam++) {
            if (hit[beam] != BeamCaster.NO_BODY && scan.isValid(beam)) {
                seen.set(hit[beam]);
            }
        }
        return scan;
    }
}
