package org.footfall.perception.interest;

import org.footfall.track.Outlook;
import org.footfall.track.TrackSink;

/** Finds what holds each person's interest, and gives an {@link Outlook} for each at each tick, in order. */
public interface InterestFinder extends TrackSink {}
