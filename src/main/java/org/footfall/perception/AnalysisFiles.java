package org.footfall.perception;

import java.nio.file.Path;
import org.footfall.track.DistributionFile;
import org.footfall.track.InterestFile;
import org.footfall.track.Outlook;
import org.footfall.track.Pair;
import org.footfall.track.PairFile;
import org.jspecify.annotations.Nullable;

/** The files for pairs and interest in one folder. */
final class AnalysisFiles implements AutoCloseable {
    private final PairFile pairs;
    private final InterestFile interests;
    private final @Nullable DistributionFile distribution;

    AnalysisFiles(Path folder, boolean details) {
        pairs = new PairFile(folder);
        interests = new InterestFile(folder);
        distribution = details ? new DistributionFile(folder) : null;
    }

    void write(Pair pair) {
        pairs.write(pair);
    }

    void write(Outlook outlook) {
        interests.write(outlook.leading());
        if (distribution != null) {
            distribution.write(outlook);
        }
    }

    void flush() {
        pairs.flush();
        interests.flush();
        if (distribution != null) {
            distribution.flush();
        }
    }

    @Override
    public void close() {
        try (pairs;
                distribution) {
            interests.close();
        }
    }
}
