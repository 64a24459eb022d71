package org.footfall.run;

import java.nio.file.Files;
import java.nio.file.Path;
import org.footfall.coherence.PairModel;
import org.footfall.io.InputException;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;

/**
 * The methods and parameters of coherence and interest.
 *
 * @param skipsCompanions whether those who came in together are ruled out as each other's targets of interest
 */
public record Model(String name, PairModel coherence, boolean skipsCompanions) {
    public static final Model PAPER = new Model("paper", PairModel.PAPER, false);
    public static final Model DEFAULT = new Model("default", PairModel.PAPER, true);

    /** {@code default}, {@code paper}, or the path of a model file. */
    public static Model named(String name) {
        if (name.equalsIgnoreCase(PAPER.name) || name.equalsIgnoreCase(DEFAULT.name)) {
            return name.equalsIgnoreCase(PAPER.name) ? PAPER : DEFAULT;
        }
        Path file = Path.of(name);
        if (!Files.exists(file)) {
            throw new InputException("--model " + name, "no such file; the built-in models are 'default' and 'paper'");
        }
        Setting root = Yaml.read(file);
        root.checkFormat(1);
        root.allowKeys("format", "coherence");
        return new Model(
                String.valueOf(file.getFileName()), PairModel.read(root.get("coherence")), DEFAULT.skipsCompanions);
    }
}
