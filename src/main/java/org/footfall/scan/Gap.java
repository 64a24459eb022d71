package org.footfall.scan;

/** A time in which one scanner could not see. Nothing stands in for its scans. While it lasts, its end is the present. */
public record Gap(String scanner, double start, double end, String cause) {
    /** A shorter time without scans, in seconds, is just a few lost ones. */
    public static final double SHORTEST = 1;
}
