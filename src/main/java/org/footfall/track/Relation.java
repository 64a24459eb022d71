package org.footfall.track;

/** How two bodies move together. */
public enum Relation {
    SIDE_BY_SIDE,
    TANDEM,
    /** Together, in a formation that the labels do not give. */
    GROUP,
    NONE;

    public boolean isCoherent() {
        return this != NONE;
    }
}
