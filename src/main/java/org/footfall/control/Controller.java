package org.footfall.control;

import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.footfall.site.Site;
import org.footfall.track.Frame;
import org.footfall.track.Outlook;

/** Closes the loop. A scenario names one by its class, which {@link ServiceLoader} finds. Each run has a new instance. */
public interface Controller {
    /**
     * Is called once a second with the causal tracks and each person's interest. It gives factors on the exhibits' own
     * attraction, by id. A factor holds until another is given, and the product is capped at 1.
     */
    Map<String, Double> steer(Site site, Frame tracks, List<Outlook> interest);
}
