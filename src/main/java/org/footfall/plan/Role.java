package org.footfall.plan;

/** What the shapes of a layer become. */
public enum Role {
    FLOOR("walkablearea"),
    WALLS("obstacles"),
    DOORS("exits"),
    EXHIBITS("exhibits"),
    /** Areas where people stand at the start. */
    CROWDS("distributions");

    private final String keyword;

    Role(String keyword) {
        this.keyword = keyword;
    }

    /** The word by which a layer's name says that it has this role: JuPedSim's, where it has one. */
    String keyword() {
        return keyword;
    }
}
