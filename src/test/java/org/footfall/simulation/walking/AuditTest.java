package org.footfall.simulation.walking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Scenario;
import org.footfall.site.Site;
import org.footfall.site.route.Routes;
import org.junit.jupiter.api.Test;

class AuditTest {
    private final Site site =
            Scenario.parse("floor: {outline: [[0, 0], [9, 0], [9, 9], [0, 9]]}").site();
    private final RandomStream dice = new RandomStream(1);
    private final Member member = new Member(
            new Mover(Build.person(1, dice), 1, dice),
            new Routes(site).forRadius(0.22).regions().get(0),
            site.walls(),
            dice);
    private final Traffic traffic = new Traffic(site.walls(), List.of());

    @Test
    void somebodyWhoTriesToMoveFor30SecondsAndDoesNotIsStuck() {
        member.place(new Point(5, 1), 0);
        traffic.enter(member, 1);
        member.walkTo(new Point(5, 8), 1);
        for (int tick = 0; tick < 310; tick++) {
            assertThat(tick >= 295 || traffic.stuck() == 0).isTrue();
            traffic.move(gone -> {});
            traffic.plan();
            member.place(new Point(5, 1), 0);
        }
        assertThat(traffic.stuck()).isEqualTo(1);
    }

    @Test
    void aStepThroughAWallIsCounted() {
        member.place(new Point(5, 1), 0);
        traffic.enter(member, 1);
        member.move(0, -1, null);
        for (int tick = 0; tick < 50 && member.position().y() > 0; tick++) {
            assertThat(traffic.throughWall()).isZero();
            traffic.move(gone -> {});
            // The walking code is told that no wall is near.
            member.mover.clearance = 100;
            traffic.plan();
        }
        assertThat(traffic.throughWall()).isEqualTo(1);
    }
}
