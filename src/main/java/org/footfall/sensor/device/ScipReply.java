package org.footfall.sensor.device;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;
import org.jspecify.annotations.Nullable;

/** One SCIP reply: the request again, a status, and lines of payload that still have their check characters. */
record ScipReply(String echo, String status, List<String> lines) {
    /** A request for ranges: its encoding, first step, last step and grouping. Garbage may come before it. */
    private static final Pattern RANGES = Pattern.compile("[GM]([DES])(\\d{4})(\\d{4})(\\d\\d)(?:\\d{3})?$");

    private static final Pattern ECHO = Pattern.compile("(QT|PP|VV|II|BM|CR\\d\\d)$|" + RANGES.pattern());

    /** Reads up to an empty line. Null if that held no reply. */
    static @Nullable ScipReply read(Link link) throws IOException {
        int length = 0;
        while (length < Link.LONGEST - 2 && (link.peek(length) != '\n' || link.peek(length + 1) != '\n')) {
            length++;
        }
        List<String> lines =
                List.of(StringUtils.split(new String(link.copy(0, length + 1), StandardCharsets.ISO_8859_1), '\n'));
        link.skip(length + 2);
        // A reply that was cut short runs into the next, so the last one is the whole one.
        for (int k = lines.size() - 1; k > 0; k--) {
            String status = lines.get(k);
            if (status.length() == 3 && Scip.isChecked(status)) {
                Matcher echo = ECHO.matcher(lines.get(k - 1));
                if (echo.find()) {
                    return new ScipReply(echo.group(), status.substring(0, 2), lines.subList(k + 1, lines.size()));
                }
            }
        }
        return null;
    }

    boolean isOfRanges() {
        return RANGES.matcher(echo).matches();
    }

    /** The undamaged lines of the form {@code KEY:value;c}. */
    Map<String, String> fields() {
        Map<String, String> fields = new HashMap<>();
        for (String line : lines) {
            int end = line.length() - 2;
            if (end > 4
                    && line.charAt(4) == ':'
                    && line.charAt(end) == ';'
                    && line.charAt(end + 1) == Scip.check(line, end)) {
                fields.put(line.substring(0, 4), line.substring(5, end));
            }
        }
        return fields;
    }

    /** What a PP reply says. Ranges are in millimetres, and {@code front} is the step that looks straight ahead. */
    record Parameters(
            String model, int nearest, int farthest, int stepsPerTurn, int first, int last, int front, int rpm) {
        static Optional<Parameters> of(Map<String, String> fields) {
            int[] n = Stream.of("DMIN", "DMAX", "ARES", "AMIN", "AMAX", "AFRT", "SCAN")
                    .mapToInt(key -> NumberUtils.toInt(fields.get(key), -1))
                    .toArray();
            boolean sound = Arrays.stream(n).allMatch(value -> value >= 0)
                    && n[1] > n[0]
                    && n[2] > 6
                    && n[4] > n[3]
                    && n[4] < 10_000
                    && n[6] > 0;
            return sound && fields.containsKey("MODL")
                    ? Optional.of(
                            new Parameters(fields.getOrDefault("MODL", ""), n[0], n[1], n[2], n[3], n[4], n[5], n[6]))
                    : Optional.empty();
        }
    }

    /** Null if any of it is damaged. */
    @Nullable
    Scan scan(Parameters device) {
        Matcher request = RANGES.matcher(echo);
        if (!request.matches()
                || lines.size() < 2
                || lines.get(0).length() != 5
                || !lines.stream().allMatch(Scip::isChecked)) {
            return null;
        }
        StringBuilder data = new StringBuilder();
        lines.subList(1, lines.size()).forEach(line -> data.append(line, 0, line.length() - 1));
        int width = request.group(1).equals("S") ? 2 : 3;
        int stride = request.group(1).equals("E") ? 2 * width : width;
        int first = Integer.parseInt(request.group(2));
        int group = Math.max(1, Integer.parseInt(request.group(4)));
        int count = (Integer.parseInt(request.group(3)) - first) / group + 1;
        int millis = Scip.decode(lines.get(0), 0, 4);
        if (millis < 0 || count < 1 || count * stride != data.length()) {
            return null;
        }
        float[] ranges = new float[count];
        for (int beam = 0; beam < count; beam++) {
            int value = Scip.decode(data, beam * stride, width);
            if (value < 0) {
                return null;
            }
            // Values below the least range are error codes, of which 0 and 1 mean that nothing is in range.
            ranges[beam] = value <= 1 || value > device.farthest
                    ? Float.POSITIVE_INFINITY
                    : value < device.nearest ? Float.NaN : value / 1000f;
        }
        double step = Plane.TURN / device.stepsPerTurn;
        Scan scan = new Scan(
                0,
                millis / 1000.0,
                60.0 * group / device.rpm / device.stepsPerTurn,
                (first - device.front) * step,
                group * step,
                device.nearest / 1000f,
                Math.min(Scan.FARTHEST, device.farthest / 1000f),
                ranges);
        return scan.isPlausible() ? scan : null;
    }
}
