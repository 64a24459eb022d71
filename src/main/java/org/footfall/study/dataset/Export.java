package org.footfall.study.dataset;

import com.fasterxml.jackson.annotation.JsonValue;
import org.footfall.io.Text;

/** Other tools' formats, which a dataset writes on request. */
public enum Export {
    MOT,
    PEDPY,
    NUMPY;

    @JsonValue
    public String label() {
        return Text.label(this);
    }
}
