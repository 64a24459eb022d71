package org.footfall.scenario;

import static org.footfall.io.Values.choice;
import static org.footfall.io.Values.number;
import static org.footfall.io.Values.oneOrMore;
import static org.footfall.io.Values.whole;

import java.util.List;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Text;
import org.footfall.io.Values;
import org.footfall.site.SiteKeys;
import org.footfall.track.Primitive;

/** The keys of an exhibit: those of its place, and those of what it does. */
final class ExhibitKeys {
    private static final double FOLLOWING_DISTANCE = 1.3;

    static final Section KEYS = Section.of(
            "Exhibit",
            "Something that visitors may take an interest in. It needs exactly one of `at`, `polygon` and "
                    + "`path`. With `path` it moves, and takes no `height` or `glass`.");

    static {
        KEYS.add(SiteKeys.EXHIBIT_ID);
        KEYS.add(SiteKeys.AT);
        KEYS.add(SiteKeys.POLYGON);
        KEYS.add(SiteKeys.PATH);
    }

    static final Key<Double> SPEED =
            KEYS.optional("speed", number(0.05, 2, "m/s"), 0.5, "With `path`: how fast the exhibit moves.");
    static final Key<Double> PAUSE =
            KEYS.optional("pause", number(0, 86_400, "s"), 5, "With `path`: how long the exhibit waits at each point.");

    static {
        KEYS.add(SiteKeys.BODY);
    }

    static final Key<Boolean> TOUR = KEYS.optional(
            "tour",
            Values.FLAG,
            "With `path`: whether its followers keep together as a [tour](crowd.md#tours), which ends for all of them "
                    + "`dwell` after the first joined. Without this key, that holds when the `body` is `person`.");
    static final Key<Timeline> ATTRACTION = KEYS.optional(
            "attraction",
            Timeline.of(Values.SHARE),
            0.5,
            "The chance that a party which has just come in, and sees the exhibit, goes to it. The chance falls "
                    + "as the visit goes on.");
    static final Key<Double> DWELL = KEYS.optional(
            "dwell",
            number(0, 86_400, "s"),
            30,
            "The mean length of a party's stay. If the party has to take turns, it is the mean length of each "
                    + "turn. With a `tour`, it is the length of the tour.");
    static final Key<Double> DISTANCE = KEYS.optional(
            "distance",
            number(0.4, 2.5, "m"),
            ViewingPlaces.USUAL_DISTANCE,
            "How far from the exhibit visitors stand, or follow it. For a moving exhibit the default is "
                    + FOLLOWING_DISTANCE + " m.");
    static final Key<Integer> CAPACITY = KEYS.optional(
            "capacity",
            whole(1, 10_000),
            "How many people can view or follow it at once. A wheelchair and its pusher count as two, and a "
                    + "cart does not count. A larger party takes turns. A still exhibit never holds more people than it "
                    + "has viewing places around it. Without this key, that is the only limit.");
    static final Key<List<Primitive>> INDUCES = KEYS.optional(
            "induces",
            oneOrMore(choice(Primitive.class)),
            List.of("approach", "proximity"),
            "What interested visitors do: walk up to it (`approach`), stay near it (`proximity`) or go along "
                    + "with it (`follow`). For a moving exhibit the default is all three. Without `approach`, it draws "
                    + "only those who pass within 3 m. With `follow`, visitors circle a still exhibit. With `approach` "
                    + "alone, nobody stays.");
    static final Key<OwnBehaviour> BEHAVIOUR = KEYS.optional(
            "behaviour",
            OwnBehaviour.KEYS.as(OwnBehaviour.KEYS.words(), OwnBehaviour::new),
            "What visitors do once they are there, in place of `proximity` and `follow`.");

    static {
        KEYS.add(SiteKeys.HEIGHT);
        KEYS.add(SiteKeys.GLASS);
    }

    static final Key<Double> DISTANCE_WHEN_MOVING = DISTANCE.withDefault(FOLLOWING_DISTANCE);
    static final Key<List<Primitive>> INDUCES_WHEN_MOVING = INDUCES.withDefault(Text.labels(Primitive.class));

    private ExhibitKeys() {}
}
