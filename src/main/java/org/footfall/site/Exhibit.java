package org.footfall.site;

/** Something to look at that stays in one place: a point, or a solid polygon. */
public record Exhibit(String id, Figure figure) {}
