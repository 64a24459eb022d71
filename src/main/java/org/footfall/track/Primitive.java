package org.footfall.track;

/** The ways in which motion shows interest. */
public enum Primitive {
    APPROACH,
    PROXIMITY,
    FOLLOW
}
