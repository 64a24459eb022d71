package org.footfall.experiment;

import java.util.List;
import org.footfall.io.Setting;
import org.footfall.report.Picture;

/**
 * What a study found.
 *
 * @param about what was measured, and on which data
 */
public record Findings(String title, String about, List<Table> tables, List<Figure> figures) {
    /** Some charts under one caption. */
    public record Figure(String title, String caption, List<Picture> pictures) {}

    Findings(Setting experiment, String about, List<Table> tables, List<Figure> figures) {
        this(experiment.get("name").text(experiment.get("study").text()), about, tables, figures);
    }
}
