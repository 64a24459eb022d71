package org.footfall.track;

/** Takes tracks as they come. */
public interface TrackSink {
    /** Ticks rise, and those on which nobody exists may be left out. */
    void frame(Frame frame);

    /** No more frames will come for this tick or an earlier one. */
    default void framesKnownUntil(long tick) {}

    /** This track will be in no later frame. */
    default void ended(int id) {}

    /** Gives what it has held back. Every track has ended by now. */
    default void finish() {}
}
