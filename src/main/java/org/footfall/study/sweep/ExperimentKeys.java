package org.footfall.study.sweep;

import static org.footfall.io.Values.choice;

import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Values;

/** The keys that every experiment has, be it a sweep or another study. */
public final class ExperimentKeys {
    /** The kinds of experiment. */
    public enum Study {
        SWEEP("Runs variants of a scenario on the same seeds, and compares their scores."),
        COHERENCE_PAPER("Repeats the protocol of the paper on coherence."),
        PAIR_MODELS("Compares the default model of coherence with the paper's."),
        INTEREST_PAPER("Draws Figures 6 and 7 of the paper on interest."),
        INTEREST_MODELS("Compares the default model of interest with the paper's."),
        PREDICTION("Compares positions predicted from interest with those of constant velocity.");

        private final String meaning;

        Study(String meaning) {
            this.meaning = meaning;
        }
    }

    public static final Section KEYS = Section.ofFile(
            "Experiment",
            "A file that `footfall experiment` runs. Its `study` decides which further keys it has, and the "
                    + "sections below list those.");
    public static final Key<String> NAME =
            KEYS.optional("name", Values.TEXT, "The title of the report. Without it, the name of the study is used.");
    public static final Key<Study> STUDY =
            KEYS.optional("study", choice(Study.class, study -> study.meaning), "sweep", "The kind of experiment.");

    private ExperimentKeys() {}
}
