package org.footfall.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.footfall.io.Setting;
import org.footfall.study.papers.Experiment;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The file that describes an experiment or an optimisation, and changes to it. */
final class JobFile {
    @Parameters(paramLabel = "FILE", description = "A YAML or JSON file, such as those in experiments/.")
    private Path file;

    @Option(names = "--set", paramLabel = "key.path=value", description = "Changes a key of the file, as in seeds=20.")
    private List<String> changes = new ArrayList<>();

    @Mixin
    private OutFolder out;

    Setting load(FileKind kind) {
        return kind.check(file, Experiment.load(file, changes));
    }

    Path out() {
        return out.named(file);
    }
}
