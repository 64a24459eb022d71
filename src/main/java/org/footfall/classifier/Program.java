package org.footfall.classifier;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Output;
import org.footfall.io.Text;
import org.footfall.io.Threads;
import org.footfall.site.Site;
import org.footfall.site.SiteFile;
import org.footfall.track.Interest;
import org.footfall.track.InterestFile;
import org.footfall.track.Pair;
import org.footfall.track.PairFile;
import org.footfall.track.TrackTable;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;

/** A classifier in any language. Its last argument is a folder of its own, where it finds the tracks and leaves its answers. */
record Program(List<String> command, Path home, double timeout, Function<String, InputException> fault)
        implements Classifier {
    private static final String SITE = "site.json";
    private static final int QUOTED_BYTES = 400;

    @Override
    public void classify(TrackTable tracks, @Nullable Site site, Consumer<Pair> pairs, Consumer<Interest> interest) {
        Output.inScratchFolder(scratch -> {
            Path folder = scratch.resolve("run");
            Output.makeFolder(folder);
            try (TrackWriter writer = TrackWriter.forEstimates(folder)) {
                tracks.play(writer::write);
            }
            if (site != null) {
                Output.write(folder.resolve(SITE), Json.pretty(SiteFile.plain(site)));
            }
            run(folder, scratch.resolve("log"));
            if (!Files.exists(folder.resolve(PairFile.FILE))) {
                throw fault.apply("it wrote no " + PairFile.FILE + " into the folder that was its last argument");
            }
            try {
                PairFile.read(folder.resolve(PairFile.FILE), tracks).forEach(pairs);
                if (Files.exists(folder.resolve(InterestFile.FILE))) {
                    InterestFile.read(folder.resolve(InterestFile.FILE), interest);
                }
            } catch (InputException e) {
                // The folder is gone by the time that the user reads this.
                String inFolder = StringUtils.substringAfter(String.valueOf(e.getMessage()), folder + File.separator);
                throw inFolder.isEmpty() ? e : fault.apply("its " + inFolder);
            }
            return folder;
        });
    }

    private void run(Path folder, Path log) {
        try {
            Process process = new ProcessBuilder(Stream.concat(command.stream(), Stream.of(folder.toString()))
                            .toList())
                    .directory(home.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            process.getOutputStream().close();
            Threads.await(() -> process.waitFor(Math.round(1000 * timeout), TimeUnit.MILLISECONDS));
            if (process.isAlive()) {
                List<ProcessHandle> children = process.descendants().toList();
                process.destroyForcibly();
                children.forEach(ProcessHandle::destroyForcibly);
                throw fault.apply("it was stopped at its 'timeout' of " + Text.number(timeout) + " s");
            }
            if (process.exitValue() != 0) {
                throw fault.apply("it ended with status " + process.exitValue() + ": " + lastWords(log));
            }
        } catch (IOException e) {
            throw fault.apply(InputException.describe(e));
        }
    }

    private static String lastWords(Path log) throws IOException {
        try (InputStream bytes = Files.newInputStream(log)) {
            bytes.skipNBytes(Math.max(0, Files.size(log) - QUOTED_BYTES));
            return new String(bytes.readNBytes(QUOTED_BYTES), StandardCharsets.UTF_8).strip();
        }
    }
}
