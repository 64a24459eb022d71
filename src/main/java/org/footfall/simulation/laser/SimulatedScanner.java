package org.footfall.simulation.laser;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.footfall.math.RandomStream;
import org.footfall.math.Segment;
import org.footfall.scan.Scan;
import org.footfall.site.Mounting;
import org.footfall.site.Noise;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.footfall.site.ScannerModel;
import org.footfall.site.Site;
import org.footfall.truth.Body;

/** One scanner of a rig, with its own random stream, clock and error of mounting. */
public final class SimulatedScanner {
    /** Standard deviation of a motor's speed, as a share. It makes the scanners drift past each other. */
    private static final double RATE_ERROR = 0.001;

    private static final int MOUNTING_TRIES = 100;

    private final int index;
    private final ScannerModel model;
    private final Mounting errors;
    private final RandomStream dice;
    private final Scanner mounted;
    private final BeamCaster caster;

    /** The mixed pixels of the latest scan. */
    private final BitSet mixed = new BitSet();

    /** The indices of the walls that stop its beams. */
    private final int[] opaque;

    private final List<Effect> effects;
    private final double phase;
    private final double rate;
    private final double clockOffset;

    public SimulatedScanner(Rig rig, int index, Site site, long seed) {
        this.index = index;
        Scanner stated = rig.scanners().get(index);
        model = Objects.requireNonNull(stated.model(), "a simulated scanner needs a model");
        errors = rig.errors();
        dice = new RandomStream(seed);
        // The first scanner defines time.
        int other = Math.min(index, 1);
        phase = other * dice.uniform();
        rate = model.rate() * (1 + other * dice.gaussian(0, RATE_ERROR, 3));
        clockOffset = other * dice.gaussian(0, errors.clock(), 3);
        opaque = site.walls().stoppingBeamsAt(stated.height());
        mounted = mount(stated, site);
        caster = new BeamCaster(
                mounted,
                model,
                Arrays.stream(opaque).mapToObj(site.walls()::get).toList(),
                model.beamInterval(),
                dice);
        Noise noise = model.noise();
        effects = List.of(
                new Effect.Dropouts(model, dice),
                new Effect.MixedPixels(noise.mixedPixels(), dice, mixed),
                new Effect.RangeError(noise, model.beams(), dice.gaussian(0, noise.bias(), 3), dice),
                new Effect.Limits((float) model.minRange(), (float) model.maxRange()));
    }

    /** Where it really stands, which is never behind a wall. */
    private Scanner mount(Scanner stated, Site site) {
        double heading = stated.heading() + dice.gaussian(0, errors.heading(), 3);
        return Stream.generate(() -> stated.at()
                        .plus(dice.gaussian(0, errors.position(), 3), dice.gaussian(0, errors.position(), 3)))
                .limit(MOUNTING_TRIES)
                .filter(at -> site.onFloor(at.x(), at.y()) && site.walls().inSight(new Segment(stated.at(), at)))
                .findFirst()
                .map(at -> stated.movedTo(at, heading))
                .orElse(stated.movedTo(stated.at(), heading));
    }

    /** The rig's scanner, moved by its error of mounting. */
    public Scanner mounted() {
        return mounted;
    }

    /** When its n-th sweep begins, in seconds. */
    public double timeOf(long sweep) {
        return (sweep + phase) / rate;
    }

    /** Scans bodies that were as given at an earlier time, and marks the index of each that a beam ends on. A scan may be lost. */
    public Optional<Scan> scan(double time, List<Body> bodies, double bodiesTime, BitSet seen) {
        if (dice.chance(model.noise().lostScans())) {
            return Optional.empty();
        }
        float[] ranges = caster.cast(bodies, time - bodiesTime);
        for (Effect effect : effects) {
            effect.apply(
                    ranges,
                    beam -> caster.hit(beam) != BeamCaster.NO_BODY
                            && bodies.get(caster.hit(beam)).appearance().dark());
        }
        double stamp = time == 0 ? 0 : Math.max(0, time + clockOffset + dice.gaussian(0, errors.clock() / 5, 3));
        Scan scan = new Scan(
                index,
                stamp,
                model.beamInterval(),
                model.firstAngle(),
                model.step(),
                (float) model.minRange(),
                (float) model.maxRange(),
                ranges);
        caster.mark(beam -> scan.isValid(beam) && !mixed.get(beam), seen);
        return Optional.of(scan);
    }

    /** What each beam of the latest scan ends on, as {@link Labels} has it. */
    public int[] labels(Scan latest, List<Body> bodies) {
        int[] labels = new int[model.beams()];
        Arrays.setAll(labels, beam -> latest.isValid(beam) ? label(beam, bodies) : Labels.NOTHING);
        return labels;
    }

    private int label(int beam, List<Body> bodies) {
        if (mixed.get(beam)) {
            return Labels.MIXED;
        }
        int body = caster.hit(beam);
        return body == BeamCaster.NO_BODY
                ? Labels.ofWall(opaque[caster.wall[beam]])
                : bodies.get(body).id();
    }
}
