package org.footfall.run;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.footfall.scan.Gap;
import org.footfall.sensor.device.Status;

/**
 * How the devices of a live run did.
 *
 * @param lateScans those that came too late to be used
 * @param medianLatency seconds from the reordering buffer's release of a tick to its tracks and interest
 * @param latency99 the 99th percentile of the same
 */
public record Hardware(
        List<Status> devices,
        List<Gap> gaps,
        long lateScans,
        double medianLatency,
        @JsonProperty("p99_latency") double latency99) {}
