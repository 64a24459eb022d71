package org.footfall.run;

import java.util.Objects;
import java.util.stream.Stream;
import org.footfall.analysis.visits.VisitStream;
import org.footfall.analysis.visits.Visits;
import org.footfall.site.Site;
import org.footfall.track.InterestFile;
import org.footfall.track.ResultSink;
import org.jspecify.annotations.Nullable;

/** The visits of one run, true and measured, as far as it has a site and such results. */
final class VisitLog implements AutoCloseable {
    private final RunFolder folder;
    private final @Nullable Site site;
    private final boolean measuredLater;
    private @Nullable VisitStream truth;
    private @Nullable VisitStream measured;

    VisitLog(RunFolder folder, Setup setup) {
        this.folder = folder;
        site = setup.site();
        measuredLater = setup.hasOwnClassifier();
    }

    ResultSink truth() {
        truth = site == null ? null : new VisitStream(site, true);
        return truth == null ? ResultSink.NONE : truth;
    }

    ResultSink measured() {
        measured = site == null || measuredLater ? null : new VisitStream(site, false);
        return measured == null ? ResultSink.NONE : measured;
    }

    /** Writes the files of the visits, once all results have come and a user's own classifier has run. */
    @Nullable
    Visits finish() {
        if (site != null && measuredLater && folder.file(InterestFile.FILE).isPresent()) {
            measured = new VisitStream(site, false);
            measured.read(folder.path());
        }
        if (site == null || (truth == null && measured == null)) {
            return null;
        }
        Visits visits = Visits.of(
                site,
                truth == null ? null : truth.figures(folder.path().resolve(RunFolder.TRUTH)),
                measured == null ? null : measured.figures(folder.path()));
        visits.write(folder.path());
        return visits;
    }

    @Override
    public void close() {
        Stream.of(truth, measured).filter(Objects::nonNull).forEach(VisitStream::close);
    }
}
