package org.footfall.sensor.emulator;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Text;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;
import org.footfall.sensor.device.Link;
import org.footfall.sensor.device.Scip;
import org.footfall.site.ScannerModel;
import org.jspecify.annotations.Nullable;

/** A Hokuyo, as far as its clients commonly go: its parameters, its state, single scans and streams. */
final class EmulatedHokuyo implements EmulatedDevice {
    /** The command, the encoding, the first and last step, the grouping, scans to skip, their count, and a tag. */
    private static final Pattern RANGES =
            Pattern.compile("([GM])([DES])(\\d{4})(\\d{4})(\\d\\d)(?:(\\d)(\\d\\d))?(;.*)?");

    private static final Pattern SETTING = Pattern.compile("(SCIP2\\.0|HS\\d|CR\\d\\d|SS\\d{6}|TM[02])(;.*)?");
    private static final int LONGEST_REQUEST = 64;
    private static final int NO_ECHO = 1;
    private static final int INTENSITY = 2000;

    private final ScannerModel model;
    private @Nullable Matcher order;
    private int remaining;
    private int skipping;
    private boolean laserOn;
    private int millis;

    EmulatedHokuyo(ScannerModel model) {
        this.model = model;
    }

    @Override
    public Supplier<byte[]> listen(Link link) throws IOException {
        int length = 0;
        while (length < LONGEST_REQUEST && link.peek(length) != '\n' && link.peek(length) != '\r') {
            length++;
        }
        String request = new String(link.copy(0, length + 1), 0, length, StandardCharsets.ISO_8859_1);
        link.skip(length + 1);
        return () -> request.isEmpty() ? new byte[0] : answer(request).getBytes(StandardCharsets.ISO_8859_1);
    }

    private String answer(String request) {
        Matcher ranges = RANGES.matcher(request);
        if (ranges.matches()) {
            return order(request, ranges);
        }
        boolean wasOn = laserOn;
        return switch (StringUtils.substringBefore(request, ";")) {
            case "QT", "RS", "RT" -> {
                order = null;
                laserOn = false;
                yield reply(request, "00", "");
            }
            case "BM" -> {
                laserOn = true;
                yield reply(request, wasOn ? "02" : "00", "");
            }
            case "PP" ->
                reply(
                        request,
                        "00",
                        fields(
                                "MODL:" + EmulatedDevice.name(model),
                                "DMIN:" + nearest(),
                                "DMAX:" + farthest(),
                                "ARES:" + Math.round(Plane.TURN / model.step()),
                                "AMIN:0",
                                "AMAX:" + (model.beams() - 1),
                                "AFRT:" + (model.beams() - 1) / 2,
                                "SCAN:" + Math.round(60 * model.rate())));
            case "VV" ->
                reply(
                        request,
                        "00",
                        fields(
                                "VEND:footfall",
                                "PROD:" + EmulatedDevice.name(model),
                                "FIRM:1.0",
                                "PROT:SCIP 2.0",
                                "SERI:00000000"));
            case "II" ->
                reply(
                        request,
                        "00",
                        fields(
                                "MODL:" + EmulatedDevice.name(model),
                                "LASR:" + (laserOn ? "ON" : "OFF"),
                                "SCSP:" + Math.round(60 * model.rate()),
                                "MESM:Emulated",
                                "SBPS:Ethernet",
                                Text.format("TIME:%06X", millis),
                                "STAT:Stable 000 no error."));
            case "TM1" -> reply(request, "00", stamp());
            default -> reply(request, SETTING.matcher(request).matches() ? "00" : "0E", "");
        };
    }

    /** Small values are error codes. */
    private long nearest() {
        return Math.max(20, Math.round(1000 * model.minRange()));
    }

    private long farthest() {
        return Math.min((1 << 18) - 1, Math.round(1000 * model.maxRange()));
    }

    private String order(String request, Matcher ranges) {
        boolean stream = ranges.group(1).equals("M");
        int last = Integer.parseInt(ranges.group(4));
        if (stream == (ranges.group(6) == null) || last >= model.beams() || last < Integer.parseInt(ranges.group(3))) {
            return reply(request, last >= model.beams() ? "04" : "05", "");
        }
        if (!stream && !laserOn) {
            return reply(request, "10", "");
        }
        order = ranges;
        laserOn = true;
        remaining = stream ? Integer.parseInt(ranges.group(7)) : 1;
        skipping = 0;
        return stream ? reply(request, "00", "") : "";
    }

    private static String reply(String echo, String status, String lines) {
        return echo + "\n" + line(status) + lines + "\n";
    }

    private static String line(CharSequence text) {
        return text.toString() + Scip.check(text, text.length()) + "\n";
    }

    private static String fields(String... fields) {
        return Arrays.stream(fields)
                .map(field -> field + ";" + Scip.check(field, field.length()) + "\n")
                .collect(Collectors.joining());
    }

    private String stamp() {
        StringBuilder stamp = new StringBuilder();
        Scip.encode(stamp, millis, 4);
        return line(stamp);
    }

    @Override
    public boolean isWanted() {
        return order != null;
    }

    @Override
    public byte[] encode(Scan scan, double clock) {
        millis = Math.floorMod(Math.round(1000 * clock), Scip.CLOCK_PERIOD);
        Matcher asked = order;
        if (asked == null || skipping-- > 0) {
            return new byte[0];
        }
        boolean stream = asked.group(6) != null;
        skipping = stream ? Integer.parseInt(asked.group(6)) : 0;
        order = remaining == 1 ? null : order;
        remaining = Math.max(0, remaining - 1);
        String echo = stream
                ? new StringBuilder(asked.group())
                        .replace(asked.start(7), asked.end(7), Text.format("%02d", remaining))
                        .toString()
                : asked.group();
        StringBuilder data = values(scan, asked);
        StringBuilder lines = new StringBuilder(stamp());
        for (int from = 0; from < data.length(); from += Scip.LINE) {
            lines.append(line(data.substring(from, Math.min(data.length(), from + Scip.LINE))));
        }
        return reply(echo, stream ? "99" : "00", lines.toString()).getBytes(StandardCharsets.ISO_8859_1);
    }

    /** A group of steps gives its nearest echo. */
    private StringBuilder values(Scan scan, Matcher asked) {
        int width = asked.group(2).equals("S") ? 2 : 3;
        boolean intensities = asked.group(2).equals("E");
        int last = Integer.parseInt(asked.group(4));
        int group = Math.max(1, Integer.parseInt(asked.group(5)));
        StringBuilder data = new StringBuilder();
        for (int first = Integer.parseInt(asked.group(3)); first <= last; first += group) {
            int nearest = Integer.MAX_VALUE;
            for (int beam = first; beam <= Math.min(last, first + group - 1); beam++) {
                nearest = scan.isValid(beam) ? Math.min(nearest, Math.round(1000 * scan.ranges()[beam])) : nearest;
            }
            boolean echo = nearest <= farthest();
            Scip.encode(data, echo ? Math.min(nearest, (1 << (6 * width)) - 1) : NO_ECHO, width);
            if (intensities) {
                Scip.encode(data, echo ? INTENSITY : 0, width);
            }
        }
        return data;
    }
}
