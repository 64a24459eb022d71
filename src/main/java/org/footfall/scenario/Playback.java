package org.footfall.scenario;

import static org.footfall.io.Values.oneOrMore;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Values;
import org.footfall.track.Pair;
import org.footfall.track.PairFile;
import org.footfall.track.Relation;
import org.footfall.track.Samples;
import org.footfall.track.ScaleKeys;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;

/**
 * Real people's paths, to stand in for the simulated crowd.
 *
 * @param tracks on a clock that starts at 0
 * @param pairs the coherent ones, by {@link Pair#key}; null when there are no labels
 */
public record Playback(TrackTable tracks, @Nullable Map<Long, Relation> pairs, List<Path> files) {
    /** Between one file and the next. */
    private static final long TICKS_OF_PAUSE = 50;

    /** Somebody whom the recording lost for up to this many seconds was still there. */
    private static final double LONGEST_GAP = 2;

    /** Added to the ids of each further file. */
    private static final int ID_STEP = 100_000;

    static final Section KEYS = Section.of("Replay", "Recorded paths that take the place of the simulated crowd.");
    public static final Key<Path> FOLDER = KEYS.optional(
            "folder",
            Values.FOLDER,
            "The folder that `tracks` and `pairs` are relative to. Without it, that is the scenario's own "
                    + "folder.");
    private static final Key<List<Path>> TRACKS = KEYS.needed(
            "tracks",
            oneOrMore(Values.FILE),
            "A [track file](run-folder.md#files-that-footfall-reads). Several files are played one after " + "another, "
                    + Text.number(Ticks.seconds(TICKS_OF_PAUSE)) + " s apart, and the ids of each further file "
                    + "are raised by " + ID_STEP + ".");
    private static final Key<List<Path>> PAIRS = KEYS.optional(
            "pairs",
            oneOrMore(Values.FILE),
            "The labels of who walks together, with one file for each track file. Without them, pairs are not "
                    + "scored.");

    static {
        KEYS.add(ScaleKeys.FRAME_RATE);
        KEYS.add(ScaleKeys.UNIT);
    }

    static Playback read(Setting replay) {
        return read(KEYS.read(replay), ScenarioKeys.REPLAY.name());
    }

    /** From a replay or an arrival, which {@code --set} calls {@code path}. */
    static Playback read(Setting replay, String path) {
        Path folder = replay.read(FOLDER);
        List<Setting> files = replay.get(TRACKS).oneOrMore();
        List<Setting> labels = replay.get(PAIRS).oneOrMore();
        if (files.isEmpty() || (!labels.isEmpty() && labels.size() != files.size())) {
            throw replay.error("expected 'tracks', and either no 'pairs' or a file of them for each file of tracks");
        }
        Samples samples = new Samples();
        Map<Long, Relation> pairs = new TreeMap<>();
        long start = 0;
        for (int part = 0; part < files.size(); part++) {
            TrackTable table = TrackTable.read(existing(folder, files.get(part), path), ScaleKeys.read(replay));
            long[] ticks = table.ticks();
            if (ticks.length == 0
                    || (files.size() > 1
                            && (table.spans().firstKey() < 0 || table.spans().lastKey() >= ID_STEP))) {
                throw files.get(part)
                        .error(
                                ticks.length == 0
                                        ? "this file holds no tracks"
                                        : "with several files, ids must be from 0 to " + (ID_STEP - 1));
            }
            int offset = part * ID_STEP;
            for (int row = 0; row < table.size(); row++) {
                samples.add(
                        Ticks.seconds(table.tick(row) - ticks[0] + start),
                        table.id(row) + offset,
                        table.x(row),
                        table.y(row),
                        table.kind(row));
            }
            start += ticks[ticks.length - 1] - ticks[0] + TICKS_OF_PAUSE;
            if (!labels.isEmpty()) {
                PairFile.readCoherent(existing(folder, labels.get(part), path), table.ids())
                        .forEach((key, relation) ->
                                pairs.put(Pair.key(Pair.first(key) + offset, Pair.second(key) + offset), relation));
            }
        }
        return new Playback(
                samples.table(LONGEST_GAP),
                labels.isEmpty() ? null : pairs,
                Stream.concat(files.stream(), labels.stream())
                        .map(name -> existing(folder, name, path))
                        .toList());
    }

    /** The parts of a scenario that name track files: its replay, or its arrivals from recordings. */
    public static List<Setting> blocks(Setting scenario) {
        return Stream.concat(
                        Stream.of(scenario.get(ScenarioKeys.REPLAY)).filter(Setting::isGiven),
                        scenario.get(ScenarioKeys.ARRIVALS).list().stream().filter(arrival -> arrival.has(TRACKS)))
                .toList();
    }

    /** Every file that reading such a block would open. */
    public static List<Path> sources(Setting replay) {
        Path folder = replay.read(FOLDER);
        return Stream.of(TRACKS, PAIRS)
                .flatMap(key -> replay.get(key).oneOrMore().stream())
                .flatMap(name -> TrackTable.sources(folder.resolve(name.text())).stream())
                .toList();
    }

    private static Path existing(Path folder, Setting name, String path) {
        Path file = folder.resolve(name.text());
        if (!Files.exists(file)) {
            throw name.error("no such file: " + file + "; --set " + path + ".folder=DIR names the folder of the data");
        }
        return file;
    }

    public double duration() {
        long[] ticks = tracks.ticks();
        return Ticks.seconds(ticks[ticks.length - 1] + 1);
    }
}
