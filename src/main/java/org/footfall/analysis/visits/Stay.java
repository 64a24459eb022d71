package org.footfall.analysis.visits;

/**
 * An unbroken time for which one visitor viewed one exhibit.
 *
 * @param visitor the id of the visitor's first track
 * @param party the group that they move with, or else their own id
 * @param start its first tick
 * @param end the tick after its last
 */
public record Stay(int visitor, int party, String exhibit, long start, long end) {}
