package org.footfall.sensor.device;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.footfall.io.Text;
import org.footfall.scan.Scan;
import org.jspecify.annotations.Nullable;

/** Hokuyo's SCIP 2.0. It sends QT, PP, BM and MD, and SCIP2.0 and TM2 to a device that is in another mode. */
final class ScipDriver implements Driver {
    private static final double REPLY_SECONDS = 0.5;
    private static final int SILENT_TRIES = 3;
    private static final int TRIES = 12;

    /** Statuses with which a stream carries on: the device is checking itself, or has done so. */
    private static final Pattern PASSING = Pattern.compile("00|0M|[234]\\d|98");

    private final Link link;
    private ScipReply.@Nullable Parameters device;

    ScipDriver(Link link) {
        this.link = link;
    }

    @Override
    public String start() throws IOException {
        for (int tries = 0; tries < (link.received() == 0 ? SILENT_TRIES : TRIES); tries++) {
            // The answer to QT comes after all that an earlier client's stream still had to say.
            if (ask("QT").filter(reply -> reply.status().equals("00")).isEmpty()) {
                send("SCIP2.0");
                send("TM2");
                continue;
            }
            device = ask("PP")
                    .map(ScipReply::fields)
                    .flatMap(ScipReply.Parameters::of)
                    .orElse(null);
            if (device != null) {
                ask("BM");
                send(Text.format("MD%04d%04d01000", device.first(), device.last()));
                return device.model();
            }
        }
        throw new IOException(
                link.received() == 0 ? "it does not answer SCIP" : "its answers are not SCIP 2.0, or are damaged");
    }

    private void send(String request) throws IOException {
        link.send((request + "\n").getBytes(StandardCharsets.US_ASCII));
    }

    private Optional<ScipReply> ask(String request) throws IOException {
        send(request);
        link.allow(REPLY_SECONDS);
        try {
            ScipReply reply;
            do {
                reply = ScipReply.read(link);
            } while (reply == null || !reply.echo().equals(request));
            return Optional.of(reply);
        } catch (Link.Silence e) {
            return Optional.empty();
        }
    }

    @Override
    public @Nullable Scan next() throws IOException {
        while (true) {
            ScipReply reply = ScipReply.read(link);
            if (reply == null || (reply.isOfRanges() && !reply.lines().isEmpty())) {
                return reply == null || !reply.status().equals("99")
                        ? null
                        : reply.scan(Objects.requireNonNull(device));
            }
            if (reply.isOfRanges() && !PASSING.matcher(reply.status()).matches()) {
                throw new IOException("it stopped with SCIP status " + reply.status()
                        + (reply.status().matches("0L|[5-9]\\d") ? ", a fault" : ""));
            }
        }
    }

    @Override
    public void stop() throws IOException {
        send("QT");
    }

    @Override
    public double clockPeriod() {
        return Scip.CLOCK_PERIOD / 1000.0;
    }
}
