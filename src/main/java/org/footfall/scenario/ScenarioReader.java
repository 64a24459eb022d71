package org.footfall.scenario;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.footfall.control.Controller;
import org.footfall.io.Services;
import org.footfall.io.Setting;
import org.footfall.site.Rig;
import org.footfall.site.RigKeys;
import org.footfall.site.Scanner;
import org.footfall.site.Site;
import org.footfall.site.SiteReader;
import org.footfall.site.route.Routes;
import org.jspecify.annotations.Nullable;

/** Reads a scenario, and checks everything that could otherwise go wrong in the middle of a run. */
final class ScenarioReader {

    private static final String NOBODY =
            "nobody comes to the simulated floor; that needs a door, or an arrival with an 'area'";

    private ScenarioReader() {}

    static Scenario read(Setting root, String fallbackName) {
        root.checkFormat(1);
        ScenarioKeys.FILE.read(root);
        // Before the site is read, so that a misspelt key is named as such.
        root.read(ScenarioKeys.EXHIBITS);
        String name = root.read(ScenarioKeys.NAME, fallbackName);
        Playback playback = root.has(ScenarioKeys.REPLAY) ? Playback.read(root.get(ScenarioKeys.REPLAY)) : null;
        if (playback != null && root.has(ScenarioKeys.ARRIVALS)) {
            throw root.get(ScenarioKeys.ARRIVALS).error("a scenario has 'arrivals' or 'replay', not both");
        }
        double duration = playback == null
                ? root.read(ScenarioKeys.DURATION)
                : root.read(ScenarioKeys.DURATION, playback.duration());
        Site site = SiteReader.read(root);
        Routes routes = new Routes(site);
        ArrivalReader arrivals = new ArrivalReader(
                site, routes, root.get(ScenarioKeys.PROFILES), new Mix(root.get(ScenarioKeys.PARTY_TYPES)));
        List<Arrival> sources = playback != null ? List.of() : arrivals.read(root.get(ScenarioKeys.ARRIVALS), duration);
        AttractionReader exhibits = new AttractionReader(site, routes, arrivals.accesses());
        List<Attraction> attractions = exhibits.read(root.get(ScenarioKeys.EXHIBITS));
        Rig rig = root.has(ScenarioKeys.RIG) ? rig(root.get(ScenarioKeys.RIG), site) : null;
        return new Scenario(
                name,
                duration,
                site,
                attractions,
                sources,
                root.has(ScenarioKeys.CAPACITY) ? root.read(ScenarioKeys.CAPACITY) : Integer.MAX_VALUE,
                playback,
                rig,
                controller(root.get(ScenarioKeys.CONTROLLER), rig != null && playback == null),
                sources.isEmpty() && playback == null
                        ? Stream.concat(Stream.of(NOBODY), exhibits.notices().stream())
                                .toList()
                        : exhibits.notices(),
                Objects.requireNonNull(root.resolved()));
    }

    private static @Nullable Supplier<Controller> controller(Setting name, boolean hasLoop) {
        if (!name.isGiven() || name.text().equalsIgnoreCase(ScenarioKeys.NO_CONTROLLER)) {
            return null;
        }
        if (!hasLoop) {
            throw name.error(
                    "a controller steers a simulated crowd by what the scanners see, so it needs a 'rig' and no 'replay'");
        }
        Supplier<Controller> maker = () -> Services.load(Controller.class, name.text(), null, name::error);
        name.use(maker.get().getClass().getName());
        return maker;
    }

    private static Rig rig(Setting setting, Site site) {
        Rig rig = Rig.read(setting);
        for (int i = 0; i < rig.scanners().size(); i++) {
            Scanner scanner = rig.scanners().get(i);
            Setting entry = setting.get(RigKeys.SCANNERS).list().get(i);
            if (scanner.model() == null) {
                throw entry.error("scanner '" + scanner.id() + "' needs a 'model' to be simulated");
            }
            if (!site.onFloor(scanner.at().x(), scanner.at().y())) {
                throw entry.get(RigKeys.AT)
                        .error("scanner '" + scanner.id() + "' is outside the outline or inside an obstacle");
            }
        }
        return rig;
    }
}
