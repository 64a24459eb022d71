package org.footfall.run;

import java.util.List;
import org.footfall.device.Status;

/**
 * How the devices of a live run did.
 *
 * @param lateScans those that came too late to be used
 * @param latency in seconds, the 99th percentile of the time from a scan's leaving the reordering buffer to its results
 */
public record Hardware(List<Status> devices, List<Gap> gaps, long lateScans, double latency) {
    /** A time without scans from one scanner. Nothing stands in for them. */
    public record Gap(String scanner, double start, double end, String cause) {}
}
