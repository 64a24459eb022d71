package org.footfall.site;

import org.footfall.io.Setting;
import org.footfall.track.Kind;

/** A guide or a robot that goes round a closed path. It is a body, so interest names it by its track. */
public record MovingExhibit(String id, Figure path, Kind kind) {
    private enum Body {
        WHEELCHAIR,
        PERSON
    }

    public static MovingExhibit read(String id, Setting exhibit) {
        return new MovingExhibit(
                id,
                new Figure(Figures.line(exhibit.get("path")).corners(), true),
                exhibit.get("body").choice(Body.WHEELCHAIR) == Body.PERSON ? Kind.PERSON : Kind.WHEELCHAIR);
    }
}
