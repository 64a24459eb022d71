package org.footfall.site.route;

import java.util.HashMap;
import java.util.Map;
import org.footfall.site.Site;

/** The free space of one site for each width of body, worked out when first needed. Not for several threads. */
public final class Routes {
    private final Site site;
    private final Map<Double, FreeSpace> spaces = new HashMap<>();

    public Routes(Site site) {
        this.site = site;
    }

    public FreeSpace forRadius(double radius) {
        return spaces.computeIfAbsent(radius, each -> new FreeSpace(site, each));
    }
}
