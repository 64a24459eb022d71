package org.footfall.study.dataset;

import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.footfall.io.Change;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Scenario;
import org.footfall.site.Rig;
import org.footfall.study.batch.Range;
import org.jspecify.annotations.Nullable;

/**
 * A key that each run of a dataset draws anew: from a range, or from some choices.
 *
 * @param key with the * or + of a relative change
 */
public record Variation(
        String key, @Nullable Range range, @Nullable List<String> choices) {
    private static final Pattern ENDS = Pattern.compile("\\s*([-+]?\\d*\\.?\\d+)\\s*\\.\\.\\s*([-+]?\\d*\\.?\\d+)\\s*");

    /** Reads {@code key=LOW..HIGH} or {@code key=[a, b]}, and tries the ends or the choices on a scenario. */
    public static Variation parse(String text, Scenario scenario) {
        Change change = new Change(text, "--vary " + text, "");
        Consumer<String> trial =
                value -> Scenario.parse(Json.line(scenario.resolved()), List.of(change.withValue(value)));
        Matcher ends = ENDS.matcher(change.value());
        if (ends.matches()) {
            return new Variation(
                    change.key(),
                    Range.tried(Double.parseDouble(ends.group(1)), Double.parseDouble(ends.group(2)), false, trial),
                    null);
        }
        Setting list = Yaml.parse(change.source(), change.value());
        if (!list.isList() || list.list().isEmpty()) {
            throw new InputException(change.source(), "expected key.path=LOW..HIGH, or key.path=[one, another]");
        }
        List<String> choices =
                list.list().stream().map(Variation::selfContained).toList();
        choices.forEach(trial);
        return new Variation(change.key(), null, choices);
    }

    /** A rig's or a model's file gives way to its content, so that the manifest needs no other file. */
    private static String selfContained(Setting choice) {
        if (!choice.isText() || !Files.isRegularFile(choice.file())) {
            return choice.source();
        }
        Setting content = Yaml.read(choice.file());
        Rig.inline(content);
        return content.source();
    }

    String draw(RandomStream dice) {
        return key + "=" + (range != null ? range.at(dice.uniform()) : dice.pick(Objects.requireNonNull(choices)));
    }
}
