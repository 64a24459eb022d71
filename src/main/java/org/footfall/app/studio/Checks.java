package org.footfall.app.studio;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.util.Precision;
import org.footfall.io.InputException;
import org.footfall.io.Setting;
import org.footfall.scenario.Scenario;
import org.footfall.simulation.laser.Coverage;
import org.footfall.simulation.laser.Visibility;
import org.footfall.site.Figure;
import org.footfall.site.Rig;
import org.footfall.site.Scanner;
import org.footfall.site.Site;
import org.footfall.site.SiteReader;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** What the editor shows while a draft changes: the first fault, and what the scanners see. */
final class Checks {
    private static final Pattern FAULT = Pattern.compile("([a-z_]+(?:\\[\\d+]|\\.\\w+)*+): (.*)");
    private static final List<String> SITE_KEYS = List.of("floor", "doors", "exhibits");
    private static final double FAN_TOLERANCE = 0.02;

    /** {@code path} is that of the key at fault, such as {@code doors[1].line}, or empty. */
    record Problem(String path, String message) {}

    record Verdict(@Nullable Problem problem, List<String> notices) {}

    /** A polygon for each scanner, and the share of the empty floor that is seen. */
    record Sights(List<List<double[]>> fans, @Nullable Double seen) {}

    private record Built(Object source, Site site) {}

    private final Project project;

    /** A dragged scanner leaves the site as it is, and a large one takes long to build. */
    private volatile @Nullable Built latest;

    Checks(Project project) {
        this.project = project;
    }

    Verdict check(Draft draft) {
        try {
            Scenario scenario = draft.read(project);
            return scenario.arrivals().isEmpty() && scenario.playback() == null
                    ? new Verdict(
                            new Problem(
                                    "",
                                    scenario.site().doors().isEmpty()
                                            ? "Nobody can come in yet. Choose the Door tool, and click on an outer wall."
                                            : "Nobody comes in yet. Add a stream of visitors."),
                            List.of())
                    : new Verdict(null, scenario.notices());
        } catch (InputException e) {
            String message = StringUtils.substringAfter(e.getMessage(), project.file(draft.file()) + ": ");
            Matcher fault = FAULT.matcher(message);
            return new Verdict(
                    fault.matches()
                            ? new Problem(fault.group(1), fault.group(2))
                            : new Problem("", message.isEmpty() ? String.valueOf(e.getMessage()) : message),
                    List.of());
        }
    }

    /** Nothing, while the site or the rig is at fault. */
    Sights coverage(Draft draft) {
        try {
            Setting setting = part(draft, List.of("rig")).setting(project).get("rig");
            project.admitRig(setting);
            Rig rig = Rig.read(setting);
            if (rig.scanners().stream().allMatch(scanner -> scanner.model() != null)) {
                Site site = site(part(draft, SITE_KEYS));
                return new Sights(
                        rig.scanners().stream()
                                .map(scanner -> fan(scanner, site))
                                .toList(),
                        Coverage.of(site, rig, List.of(List.of())).seen());
            }
            return new Sights(List.of(), null);
        } catch (InputException toldByCheck) {
            return new Sights(List.of(), null);
        }
    }

    private static Draft part(Draft draft, List<String> keys) {
        Map<String, @Nullable Object> part = new HashMap<>(draft.scenario());
        part.keySet().retainAll(keys);
        return new Draft(draft.file(), part);
    }

    private Site site(Draft draft) {
        Built built = latest;
        if (built == null || !built.source.equals(draft)) {
            built = new Built(draft, SiteReader.read(draft.setting(project)));
            latest = built;
        }
        return built.site;
    }

    private static List<double[]> fan(Scanner scanner, Site site) {
        Geometry edge = new Figure(new Visibility(scanner, site).fan(), false).geometry();
        return Arrays.stream(
                        DouglasPeuckerSimplifier.simplify(edge, FAN_TOLERANCE).getCoordinates())
                .map(corner -> new double[] {Precision.round(corner.x, 2), Precision.round(corner.y, 2)})
                .toList();
    }
}
