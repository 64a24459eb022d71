package org.footfall.sensor.device;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Predicate;
import org.footfall.scan.Scan;
import org.jspecify.annotations.Nullable;

/** SICK's CoLa. It asks for the device's name and subscribes to its scans, which needs no login. */
final class ColaDriver implements Driver {
    private static final double REPLY_SECONDS = 0.5;
    private static final int SILENT_TRIES = 2;
    private static final int TRIES = 6;

    private final Link link;
    private final Cola dialect;

    ColaDriver(Link link, Cola dialect) {
        this.link = link;
        this.dialect = dialect;
    }

    @Override
    public String start() throws IOException {
        for (int tries = 0; tries < (link.received() == 0 ? SILENT_TRIES : TRIES); tries++) {
            link.send(dialect.draft("sRN DeviceIdent").framed());
            Optional<String> name = await(telegram ->
                            telegram.type().equals("sFA") || telegram.name().equals("DeviceIdent"))
                    .map(ColaDriver::name);
            // A name that was lost to damage is asked for again, since it tells an emulator from a device.
            if (name.isPresent() || link.received() == 0 || tries >= SILENT_TRIES) {
                subscribe(1);
                if (await(telegram -> telegram.name().equals("LMDscandata")).isPresent()) {
                    return name.orElse("SICK scanner");
                }
            }
        }
        throw new IOException("it does not answer CoLa-" + dialect + "; is it set to the other dialect?");
    }

    private static String name(Telegram identity) {
        try {
            return identity.type().equals("sRA") ? identity.text((int) identity.number(2)) : "SICK scanner";
        } catch (Telegram.Malformed e) {
            return "SICK scanner";
        }
    }

    private void subscribe(int on) throws IOException {
        link.send(dialect.draft("sEN LMDscandata").number(on, 1).framed());
    }

    private Optional<Telegram> await(Predicate<Telegram> wanted) throws IOException {
        link.allow(REPLY_SECONDS);
        try {
            Telegram telegram;
            do {
                telegram = dialect.read(link);
            } while (telegram == null || !wanted.test(telegram));
            return Optional.of(telegram);
        } catch (Link.Silence e) {
            return Optional.empty();
        }
    }

    @Override
    public @Nullable Scan next() throws IOException {
        try {
            Telegram telegram;
            do {
                telegram = dialect.read(link);
            } while (telegram != null && !ColaScan.isOne(telegram));
            return telegram == null ? null : ColaScan.decode(telegram);
        } catch (Telegram.Malformed e) {
            return null;
        }
    }

    @Override
    public void stop() throws IOException {
        subscribe(0);
    }

    @Override
    public double clockPeriod() {
        return Cola.CLOCK_PERIOD / 1e6;
    }
}
