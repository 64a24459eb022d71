package org.footfall.study.optimize;

import java.util.List;
import org.footfall.io.Change;

/** Looks for a better design. Its brief has been read and checked before it starts. */
interface Search {
    /** Changes to the scenario: those that give the design to beat, and those that give the one found. */
    record Proposal(String rivalName, List<Change> rival, List<Change> found) {}

    int expectedRuns();

    Proposal run(Trials trials);
}
