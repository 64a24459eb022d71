package org.footfall.track;

/**
 * Takes tracks, interest and pairs as they become known. Each of the three comes in order, and may come on a thread of
 * its own. Interest comes after the frame that it is about.
 */
public interface ResultSink extends TrackSink {
    ResultSink NONE = new ResultSink() {};

    @Override
    default void frame(Frame frame) {}

    default void interest(Interest interest) {}

    /** No more interest will come for this tick or an earlier one. */
    default void interestKnownUntil(long tick) {}

    default void pair(Pair pair) {}

    /** Passes everything to this sink, and then to another. */
    default ResultSink and(ResultSink other) {
        ResultSink first = this;
        return new ResultSink() {
            @Override
            public void frame(Frame frame) {
                first.frame(frame);
                other.frame(frame);
            }

            @Override
            public void framesKnownUntil(long tick) {
                first.framesKnownUntil(tick);
                other.framesKnownUntil(tick);
            }

            @Override
            public void ended(int id) {
                first.ended(id);
                other.ended(id);
            }

            @Override
            public void interest(Interest interest) {
                first.interest(interest);
                other.interest(interest);
            }

            @Override
            public void interestKnownUntil(long tick) {
                first.interestKnownUntil(tick);
                other.interestKnownUntil(tick);
            }

            @Override
            public void pair(Pair pair) {
                first.pair(pair);
                other.pair(pair);
            }
        };
    }
}
