package org.footfall.analysis.visits;

/**
 * An audience that may have hidden somebody from the scanners.
 *
 * @param exhibit its index in {@link Exhibits}
 * @param since the tick from which viewers were seen there without a break, so that there was no outage
 * @param viewers how many it has when it is busy
 */
record Occlusion(int exhibit, long since, int viewers) {
    /** The part of a time out of sight that it accounts for. */
    Spell spell(long from, long until) {
        return new Spell(exhibit, Math.max(from, since), until, 0, 0, viewers);
    }
}
