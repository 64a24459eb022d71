package org.footfall.study.batch;

import java.io.Serializable;
import java.nio.file.Path;

/** One run of many. What it writes depends on its own fields alone, and so not on where or when it runs. */
public interface Task extends Serializable {
    /** Its folder, relative to the job's. */
    String name();

    /** Writes into an empty folder. */
    void run(Path folder);
}
