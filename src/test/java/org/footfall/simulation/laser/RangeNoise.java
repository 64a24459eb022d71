package org.footfall.simulation.laser;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.footfall.io.Yaml;
import org.footfall.recording.Recording;
import org.footfall.scan.Scan;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.site.SiteReader;
import org.footfall.truth.Body;

/** The noise of a scanner's model beside that of the real scanner, within a band of ranges. */
public record RangeNoise(Band band, Noise simulated, Noise real) {
    public record Band(String model, String file, double near, double far) {}

    public record Noise(double sigma, double correlation) {}

    public static List<Band> bands() {
        return List.of(
                new Band("urg-04lx", "scans/ros2/hall-03", 0.2, 1),
                new Band("urg-04lx", "scans/ros2/hall-03", 3, 4),
                new Band("lms111", "devices/cola/20210302_lms111.scans.colab.bin", 0.5, 2),
                new Band("lms511", "devices/cola/20210301_lms511.scans.colab.bin", 0.5, 3));
    }

    public static RangeNoise compare(Band band, Path data) {
        Path file = data.resolve(band.file);
        List<Scan> real = new ArrayList<>();
        if (band.file.endsWith(".bin")) {
            real.addAll(telegrams(Failable.get(() -> Files.readAllBytes(file))));
        } else {
            new Recording(file, null).play(real::add);
        }
        List<Scan> simulated = simulate("heading: 70, model: " + band.model, "", 200, List.of());
        return new RangeNoise(band, noise(simulated, band.near, band.far), noise(real, band.near, band.far));
    }

    /** Near walls in one direction and far ones in another, as in the recordings. */
    private static final String ROOM = "floor: {outline: [[0, 0], [6, 0], [6, 4.5], [0, 4.5]], obstacles: [%s]}";

    static List<Scan> simulate(String scanner, String obstacles, int sweeps, List<Body> bodies) {
        Site site = SiteReader.read(Yaml.parse("site", ROOM.formatted(obstacles)));
        Rig rig = Rig.read(Yaml.parse(
                "rig", "{errors: {position: 0, heading: 0}, scanners: [{at: [0.8, 1.2], " + scanner + "}]}"));
        SimulatedScanner laser = new SimulatedScanner(rig, 0, site, 1);
        return IntStream.range(0, sweeps)
                .mapToObj(sweep -> laser.scan(0, bodies, 0, new BitSet()))
                .flatMap(Optional::stream)
                .toList();
    }

    /**
     * The one routine for real and simulated scans: over the beams on smooth, still surfaces within a band of ranges, the
     * median deviation in time, and the median correlation with the next beam.
     */
    private static Noise noise(List<Scan> scans, double near, double far) {
        DescriptiveStatistics deviations = new DescriptiveStatistics();
        DescriptiveStatistics correlations = new DescriptiveStatistics();
        for (int index = 0; index < scans.get(0).ranges().length - 1; index++) {
            int beam = index;
            List<Scan> valid = scans.stream()
                    .filter(scan -> scan.isValid(beam) && scan.isValid(beam + 1))
                    .toList();
            if (valid.size() < scans.size() / 2) {
                continue;
            }
            double[] own =
                    valid.stream().mapToDouble(scan -> scan.ranges()[beam]).toArray();
            double[] next =
                    valid.stream().mapToDouble(scan -> scan.ranges()[beam + 1]).toArray();
            DescriptiveStatistics ranges = new DescriptiveStatistics(own);
            boolean smooth = Math.abs(ranges.getMean() - new DescriptiveStatistics(next).getMean()) < 0.05
                    && ranges.getMax() - ranges.getMin() < 0.15;
            if (smooth && ranges.getMean() >= near && ranges.getMean() < far) {
                deviations.addValue(ranges.getStandardDeviation());
                correlations.addValue(new PearsonsCorrelation().correlation(own, next));
            }
        }
        return new Noise(deviations.getPercentile(50), correlations.getPercentile(50));
    }

    /** The first channel of each CoLa-B telegram of a capture. */
    private static List<Scan> telegrams(byte[] bytes) {
        return Pattern.compile("DIST1")
                .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                .results()
                .map(name -> {
                    ByteBuffer channel = ByteBuffer.wrap(bytes).position(name.end() + 14);
                    float[] ranges = new float[channel.getShort()];
                    IntStream.range(0, ranges.length)
                            .forEach(beam -> ranges[beam] = Short.toUnsignedInt(channel.getShort()) / 1000f);
                    return new Scan(0, 0, 0, 0, 0.01, 0.1f, 80, ranges);
                })
                .toList();
    }
}
