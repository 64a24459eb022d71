package org.footfall.track;

/** What a body is. */
public enum Kind {
    PERSON,
    CART,
    WHEELCHAIR
}
