package org.footfall.site;

import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.track.Kind;

/** A guide or a robot that goes round a closed path. It is a body, so interest names it by its track. */
public record MovingExhibit(String id, Figure path, Kind kind) {
    /** What it looks like. */
    public enum Body {
        WHEELCHAIR,
        PERSON
    }

    public static MovingExhibit read(String id, Setting exhibit) {
        Figure path = new Figure(exhibit.read(SiteKeys.PATH).corners(), true);
        Body body = exhibit.read(SiteKeys.BODY);
        exhibit.get(SiteKeys.BODY).use(Text.label(body));
        return new MovingExhibit(id, path, body == Body.PERSON ? Kind.PERSON : Kind.WHEELCHAIR);
    }
}
