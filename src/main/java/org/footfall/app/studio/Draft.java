package org.footfall.app.studio;

import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.footfall.io.Setting;
import org.footfall.io.Yaml;
import org.footfall.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/**
 * A scenario as the page holds it, saved or not.
 *
 * @param file its name in the project, which the paths in it are relative to
 */
record Draft(String file, Map<String, @Nullable Object> scenario) {
    Setting setting(Project project) {
        return Yaml.of(project.file(file), scenario);
    }

    Scenario read(Project project) {
        return project.read(setting(project), project.file(file));
    }

    String baseName() {
        return FilenameUtils.getBaseName(file);
    }
}
