package org.footfall.scenario;

import static org.footfall.io.Values.either;
import static org.footfall.io.Values.number;
import static org.footfall.io.Values.oneOrMore;
import static org.footfall.io.Values.whole;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.footfall.io.Bounds;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Values;
import org.footfall.site.Figure;
import org.footfall.site.Figures;
import org.footfall.track.ScaleKeys;

/** The keys of one of a scenario's arrivals. */
final class ArrivalKeys {
    static final Bounds PARTIES = new Bounds(0, 200_000);

    static final Section KEYS = Section.of(
            "Arrival",
            "A source of parties. A party is one visitor, or several who keep together. An arrival needs "
                    + "exactly one of `from`, `area` and `tracks`.");
    static final Key<String> FROM =
            KEYS.optional("from", Values.TEXT, "The id of the door by which the parties come in.");
    static final Key<Timeline> PER_MINUTE = KEYS.optional(
            "per_minute",
            Timeline.of(number(0, 10_000, "parties a minute")),
            6,
            "With `from`: the mean rate of parties, which come at random moments (a Poisson process). Beside a "
                    + "`count`, there are no such parties unless this key is given.");
    static final Key<Figure> AREA = KEYS.optional(
            "area", Figures.AREA, "The part of the floor in which the parties stand when the run starts.");
    static final Key<Integer> COUNT = KEYS.optional(
            "count",
            whole(PARTIES),
            1,
            "With `area`: the number of parties that stand there. With `from`: the number in a batch that comes "
                    + "all at once; there is no batch unless this key is given.");
    static final Key<Double> TIME =
            KEYS.optional("time", Timeline.TIME, 0, "With `from` and `count`: when the batch comes.");
    static final Key<List<Path>> TRACKS = KEYS.optional(
            "tracks",
            oneOrMore(Values.FILE),
            "A [track file](run-folder.md#files-that-footfall-reads), or several that follow one another as in a "
                    + "`replay`. One party [enters for each track](scenarios.md#arrivals-from-a-recording), at its "
                    + "first time and place. Without a `mix`, each party is one person.");
    static final Key<Path> FOLDER = KEYS.optional(
            Playback.FOLDER.name(),
            Values.FOLDER,
            "With `tracks`: the folder that they are relative to. Without it, that is the scenario's own folder.");

    static {
        KEYS.add(ScaleKeys.FRAME_RATE);
        KEYS.add(ScaleKeys.UNIT);
    }

    static final Key<List<String>> TO = KEYS.optional(
            "to",
            oneOrMore(Values.TEXT),
            "The ids of the doors by which the parties leave. Each party draws one, so naming a door twice "
                    + "doubles its share. A queue may send a party to another of them. Without this key they leave by any other door, or by the same one if it is the "
                    + "only one. With `tracks`, each party takes the one of these doors that its track leads to.");
    static final Key<Map<String, Double>> MIX = KEYS.optional(
            "mix",
            Mix.TYPE,
            new TreeMap<>(Map.of("single", 0.7, "pair", 0.3)).descendingMap(),
            "How common each type of party is.");
    static final Key<Setting> PROFILE = KEYS.optional(
            "profile",
            either(Profile.KEYS, oneOrMore(Values.TEXT.as("an id", Setting::text))),
            "The sort of visitor: a profile written here, or the id of one of the scenario's `profiles`. From a "
                    + "list of ids, each party draws one. Without this key, the defaults of a profile hold.");

    /** An arrival with a batch has no other parties unless it asks for them. */
    static final Key<Timeline> PER_MINUTE_BESIDE_BATCH = PER_MINUTE.withDefault(0);

    /** Each track is one person, whether or not that person had company. */
    static final Key<Map<String, Double>> MIX_OF_TRACKS = MIX.withDefault(Map.of("single", 1));

    private ArrivalKeys() {}
}
