package org.footfall.io;

import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;

/**
 * Where a value of a YAML or JSON file was written.
 *
 * @param source the file, or the option
 * @param line from 1; 0 where there is none to name
 * @param folder that file names in the value are relative to
 * @param path the keys and indices that lead to it
 */
record Place(String source, int line, Path folder, String path) {
    private static final int LONGEST_PATH = 160;

    static String join(String path, String key) {
        return path.isEmpty() ? key : StringUtils.abbreviateMiddle(path + "." + key, "...", LONGEST_PATH);
    }

    Place key(String key) {
        return withPath(join(path, key));
    }

    Place item(int index) {
        return withPath(path + "[" + index + "]");
    }

    Place withPath(String other) {
        return new Place(source, line, folder, other);
    }

    Place onLine(int other) {
        return new Place(source, other, folder, path);
    }

    @Override
    public String toString() {
        return source + (line == 0 ? "" : ":" + line) + (path.isEmpty() ? "" : ": " + path);
    }
}
