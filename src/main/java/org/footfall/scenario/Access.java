package org.footfall.scenario;

import java.util.List;
import java.util.Optional;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.footfall.site.route.FreeSpace;
import org.footfall.site.route.Pinch;
import org.footfall.site.route.Region;

/** Where one width of body can get to from where it arrives, and what stops it from getting further. */
record Access(String who, Region region, Region onFoot, Walls walls) {
    static String needs(String who, double radius) {
        return Text.format("%s, which needs %.2f m", who, 2 * FreeSpace.margin(radius));
    }

    /** Why it cannot leave by a door, if it cannot. */
    Optional<String> obstacleTo(Door door) {
        if (region.gate(door).isPresent()) {
            return Optional.empty();
        }
        Optional<Pinch> pinch = onFoot.gate(door).flatMap(gate -> {
            double middle = gate.share(0.5);
            return Pinch.find(walls, onFoot, region, gate.threshold(middle), door.inside(middle, -0.1));
        });
        return Optional.of(complaint("door '" + door.id() + "'", pinch));
    }

    /** Why it cannot get to any of an exhibit's places, if it cannot while people on foot can. */
    Optional<String> obstacleTo(String exhibit, List<Point> places) {
        return places.stream()
                .filter(onFoot::contains)
                .findFirst()
                .filter(any -> places.stream().noneMatch(region::contains))
                .map(place -> complaint("exhibit '" + exhibit + "'", Pinch.find(walls, onFoot, region, place, place)));
    }

    private String complaint(String destination, Optional<Pinch> pinch) {
        return "there is no way to " + destination + " for " + needs(who, region.radius())
                + pinch.map(place -> ": " + place).orElse("");
    }
}
