package org.footfall.io;

import static org.footfall.io.Values.oneOrMore;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/**
 * A change to a file's tree: {@code key.path=value}, {@code key.path*=factor} or {@code key.path+=offset}. A step into
 * a list is an index from 0, an item's id, or * for all.
 *
 * @param source what an error names
 * @param folder that paths in the value are relative to
 */
public record Change(String text, String source, String folder) {
    public static final ValueType<List<Change>> LIST =
            oneOrMore(Values.TEXT.as("a change, `key.path=value`", each -> each.change(each.text())));

    private static final Bounds ANY = new Bounds(-1e12, 1e12);

    /** From the command line. */
    public static Change of(String text) {
        return new Change(text, "--set " + text, "");
    }

    public static List<Change> all(String... texts) {
        return Arrays.stream(texts).map(Change::of).toList();
    }

    /** What stands before the equals sign, with any * or +. */
    public String key() {
        return StringUtils.substringBefore(text, '=').strip();
    }

    public String value() {
        return StringUtils.substringAfter(text, '=');
    }

    public Change withValue(String value) {
        return new Change(key() + "=" + value, source, folder);
    }

    /** Whether it changes something below a key. */
    public boolean reaches(String key) {
        return key().toLowerCase(Locale.ROOT).startsWith(key + ".");
    }

    /** The same change, for the tree below its first key. */
    public Change below() {
        return new Change(StringUtils.substringAfter(text, '.'), source, folder);
    }

    public void applyTo(Setting root) {
        if (!text.contains("=") || key().isEmpty()) {
            throw new InputException(source, "expected key.path=value");
        }
        boolean scales = key().matches(".*[^.]\\*");
        boolean shifts = key().endsWith("+");
        for (Setting target :
                targets(root, scales || shifts ? StringUtils.chop(key()).strip() : key())) {
            Setting value = Yaml.value(this, value(), target.path());
            if (scales || shifts) {
                if (!target.isText()) {
                    throw new InputException(
                            source, target.path() + " must be stated as one number, to be changed by * or +");
                }
                double result =
                        scales ? target.number(ANY) * value.number(ANY) : target.number(ANY) + value.number(ANY);
                value = Yaml.value(this, Text.significant(result, 12), target.path());
            }
            target.replaceWith(value);
        }
    }

    private List<Setting> targets(Setting root, String path) {
        List<Setting> targets = List.of(root);
        for (String step : path.replace('[', '.').replace("]", "").split("\\.", -1)) {
            targets = targets.stream()
                    .flatMap(target -> children(target, step).stream())
                    .toList();
        }
        return targets;
    }

    private List<Setting> children(Setting parent, String step) {
        if (parent.isText()) {
            throw new InputException(source, parent.path() + " is one value, and has no key '" + step + "'");
        }
        if (!parent.isList()) {
            return List.of(parent.get(step.toLowerCase(Locale.ROOT)));
        }
        return step.equals("*") ? parent.list() : List.of(item(parent, step));
    }

    private Setting item(Setting list, String step) {
        List<Setting> items = list.list();
        for (Setting item : items) {
            if (!item.isText()
                    && !item.isList()
                    && item.keys().contains("id")
                    && item.get("id").text().equals(step)) {
                return item;
            }
        }
        if (step.matches("\\d{1,9}") && Integer.parseInt(step) < items.size()) {
            return items.get(Integer.parseInt(step));
        }
        throw new InputException(
                source, list.path() + " has no item '" + step + "'; give an id, or an index below " + items.size());
    }
}
