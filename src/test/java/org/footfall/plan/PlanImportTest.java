package org.footfall.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.footfall.plan.Dxf.box;
import static org.footfall.plan.Dxf.line;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.footfall.io.Output;
import org.footfall.scenario.Scenario;
import org.footfall.site.Figure;
import org.footfall.site.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

class PlanImportTest {
    @TempDir
    Path folder;

    private PlanImport read(String name, String text, Choices choices) {
        Output.write(folder.resolve(name), text);
        return PlanImport.read(folder.resolve(name), choices);
    }

    private PlanImport read(Dxf dxf) {
        return read("plan.dxf", dxf.text(), Choices.NONE);
    }

    private static Site site(PlanImport imported) {
        return Scenario.parse(imported.yaml()).site();
    }

    private List<Envelope> obstacles(Dxf dxf) {
        return site(read(dxf)).obstacles().stream()
                .map(figure -> figure.geometry().getEnvelopeInternal())
                .toList();
    }

    @Test
    void blocksAreScaledTurnedArrayedAndMirrored() {
        Dxf dxf = Dxf.room()
                .block("2 post 10 1 20 1 " + box("0", 1, 1, 2, 1.5))
                .block("2 pair 0 INSERT 2 POST 8 0 10 1 20 0")
                .with(
                        "0 INSERT 2 post 8 obstacles 10 5 20 2 41 2 50 90 70 2 44 3",
                        "0 INSERT 2 pair 8 obstacles 10 -15 20 5 230 -1");
        assertThat(obstacles(dxf))
                .containsExactly(new Envelope(4.5, 5, 2, 4), new Envelope(4.5, 5, 5, 7), new Envelope(13, 14, 5, 5.5));
    }

    @Test
    void arcsBulgeTheRightWayAndStayWithinACentimetre() {
        Site site = site(read(Dxf.room()
                .with(
                        "0 LWPOLYLINE 8 obstacles 70 1 10 2 20 5 42 1 10 6 20 5",
                        "0 CIRCLE 8 obstacles 10 10 20 5 40 1",
                        "0 POLYLINE 8 obstacles 70 1 0 VERTEX 10 12 20 5 0 VERTEX 10 14 20 5 42 1 0 SEQEND",
                        "0 ARC 8 obstacles 10 17 20 5 40 1 50 270 51 90")));
        List<Geometry> shapes = site.obstacles().stream().map(Figure::geometry).toList();
        assertThat(shapes.get(0).getArea()).isBetween(2 * Math.PI * (1 - 0.01), 2 * Math.PI);
        assertThat(shapes.get(0).getCentroid().getY()).isCloseTo(5 - 8 / (3 * Math.PI), within(0.01));
        assertThat(shapes.get(1).getArea()).isBetween(Math.PI * 0.98, Math.PI);
        assertThat(shapes.get(2).getCentroid().getY()).isCloseTo(5 + 4 / (3 * Math.PI), within(0.01));
        assertThat(shapes.get(3).getCentroid().getX()).isCloseTo(17 + 2 / Math.PI, within(0.01));
    }

    /** Nine weighted points make an exact circle, and the even cubic is the parabola y = 2 + (x - 14)² / 2 + 1/6. */
    @Test
    void splinesStayWithinACentimetre() {
        String circle = "0 SPLINE 8 obstacles 71 2 40 0 40 0 40 0 40 1 40 1 40 2 40 2 40 3 40 3 40 4 40 4 40 4 41 1"
                + (" 41 " + Math.sqrt(0.5) + " 41 1").repeat(4)
                + " 10 8 20 5 10 8 20 8 10 5 20 8 10 2 20 8 10 2 20 5 10 2 20 2 10 5 20 2 10 8 20 2 10 8 20 5";
        String parabola = "0 SPLINE 8 obstacles 71 3 40 0 40 1 40 2 40 3 40 4 40 5 40 6 40 7 40 8"
                + " 10 12 20 4 10 13 20 2.5 10 14 20 2 10 15 20 2.5 10 16 20 4";
        List<Figure> shapes = site(read(Dxf.room().with(circle, parabola))).obstacles();
        assertThat(shapes).extracting(Figure::closed).containsExactly(true, false);
        assertThat(shapes.get(0).sides())
                .hasSizeLessThan(100)
                .allMatch(side -> Math.abs(side.at(0).distance(5, 5) - 3) < 0.001 && side.distance(5, 5) > 2.99);
        assertThat(shapes.get(1).geometry().getEnvelopeInternal().getWidth()).isEqualTo(2);
        assertThat(shapes.get(1).corners())
                .hasSizeGreaterThan(6)
                .allMatch(at -> Math.abs(at.y() - 2 - Math.pow(at.x() - 14, 2) / 2 - 1 / 6.0) < 0.002);
    }

    @Test
    void onePlanAlwaysGivesOneScenario() {
        Dxf walls = new Dxf().with(box("obstacles", 0, 0, 20, 10), line("obstacles", 8, 0, 8, 6));
        assertThat(Stream.generate(() -> read(walls).yaml()).limit(8).distinct())
                .hasSize(1);
    }

    @Test
    void surveyFeetAreFeet() {
        assertThat(site(read(Dxf.room().unit(21))).floor().getArea()).isCloseTo(200 * 0.3048 * 0.3048, within(0.01));
    }

    @Test
    void roomsThatRoundingPartsAreOneFloor() {
        String rooms = "POLYGON ((0 0, 9 0, 9 9, 0 6, 0 0))\nPOLYGON ((2 6.667, 5 7.667, 5 12, 2 12, 2 6.667))";
        assertThat(site(read("rooms.wkt", rooms, Choices.NONE)).floor().getArea())
                .isCloseTo(67.5 + 14.5, within(0.01));
    }

    @Test
    void whatIsSkippedIsNamedAndAHiddenLayerCanBePicked() {
        Dxf dxf = Dxf.room()
                .layer("2 old-obstacles 62 -7")
                .layer("2 ice 70 1")
                .block("2 b " + box("obstacles", 1, 1, 2, 2))
                .with(
                        box("old-obstacles", 3, 3, 4, 4),
                        box("M\\U+00F6bel", 5, 5, 6, 6),
                        box("obstacles 67 1", 7, 7, 8, 8),
                        "0 SPLINE 8 obstacles 0 INSERT 2 b 8 ice");
        assertThat(obstacles(dxf)).isEmpty();
        assertThat(String.join("\n", read(dxf).notices()))
                .contains(
                        "hidden or frozen: 'ice' (1 shape), 'old-obstacles'",
                        "no role: 'Möbel'",
                        "1 LWPOLYLINE in paper space",
                        "1 SPLINE on layer 'obstacles'");
        assertThat(site(read(
                                "plan.dxf",
                                dxf.text(),
                                new Choices(null, Map.of(Role.WALLS, List.of("OLD-obstacles", "möbel")))))
                        .obstacles())
                .hasSize(2);
        assertThatThrownBy(() -> read("plan.dxf", dxf.text(), new Choices(null, Map.of(Role.WALLS, List.of("ise")))))
                .hasMessageContaining("did you mean 'ice'");
    }

    @Test
    void doubleWallsWithAnOpeningGiveTheInnerFloorAndItsDoors() {
        Dxf dxf = new Dxf()
                .with(
                        "0 LWPOLYLINE 8 W 70 1 10 4 20 0 10 0 20 0 10 0 20 8 10 12 20 8 10 12 20 0 10 6 20 0 10 6 20 -0.3 10 12.3 20 -0.3 10 12.3 20 8.3 10 -0.3 20 8.3 10 -0.3 20 -0.3 10 4 20 -0.3",
                        line("W", 8, 8, 8, 3),
                        line("D", 4, -0.15, 6, -0.15),
                        line("D", 12.3, 5, 12.3, 6),
                        "0 ARC 8 D 10 12.3 20 5 40 1 50 0 51 90",
                        line("D", 8, 2, 8, 3));
        assertThatThrownBy(() -> read(dxf)).hasMessageContaining("--walls from 'D' (4 shapes), 'W' (2 shapes)");
        PlanImport imported = read(
                "plan.dxf", dxf.text(), new Choices(null, Map.of(Role.WALLS, List.of("W"), Role.DOORS, List.of("D"))));
        Site site = site(imported);
        assertThat(site.floor().getArea()).isCloseTo(12 * 8 + 2 * 0.3, within(0.01));
        assertThat(site.obstacles()).hasSize(1);
        assertThat(imported.notices()).anyMatch(notice -> notice.endsWith("outer wall: 2.00 m at (5.00, -0.30)"));
        assertThat(site.doors().stream().map(door -> door.figure().geometry().getEnvelopeInternal()))
                .containsExactlyInAnyOrder(new Envelope(4, 6, -0.3, -0.3), new Envelope(12, 12, 5, 6));
        assertThat(imported.notices())
                .anyMatch(notice -> notice.startsWith("Skipped doors") && notice.contains("(8.00, 2.50)"));
    }

    @Test
    void whatNobodyCanReachIsLeftOut() {
        PlanImport imported = read(Dxf.room()
                .with(
                        line("obstacles", 15, 0, 15, 10),
                        line("exits", 0, 4, 0, 6),
                        line("exits", 20, 4, 20, 6),
                        box("exhibits", 5, 5, 6, 6),
                        box("exhibits", 5.2, 5.2, 5.4, 5.4),
                        "0 POINT 8 exhibits 10 18 20 2",
                        box("distributions", 10, 0, 20, 10)));
        Scenario scenario = Scenario.parse(imported.yaml());
        assertThat(scenario.site().doors()).hasSize(1);
        assertThat(scenario.attractions()).hasSize(1);
        assertThat(scenario.arrivals()).hasSize(2);
        assertThat(String.join("\n", imported.notices()))
                .contains("walk to the others, at: (20.00, 5.00)", "at: (18.00, 2.00)");
    }

    @Test
    void aRandomPlanGivesAScenarioThatLoads() {
        Random random = new Random(1);
        String[] layers = {"obstacles", "obstacles", "exits", "exhibits", "distributions"};
        int withDoors = 0;
        for (int plan = 0; plan < 60; plan++) {
            Dxf dxf = plan % 2 == 0 ? Dxf.room() : new Dxf().with(box("obstacles", 0, 0, 20, 10));
            for (int shape = 0; shape < 12; shape++) {
                String layer = layers[random.nextInt(layers.length)];
                dxf.with("0 LWPOLYLINE 8 " + layer + " 70 " + random.nextInt(2));
                double x = random.nextInt(20);
                double y = random.nextInt(10);
                for (int corner = random.nextInt(5); corner >= 0; corner--) {
                    dxf.with("10 " + (x + random.nextInt(9) - 4) + " 20 " + (y + 2 * random.nextGaussian()) + " 42 "
                            + (random.nextInt(4) == 0 ? random.nextGaussian() : 0));
                }
            }
            withDoors += Math.min(1, site(read(dxf)).doors().size());
        }
        assertThat(withDoors).isGreaterThan(20);
    }

    @Test
    void absurdUnitsAreNamedAndSettled() {
        assertThatThrownBy(() -> read(Dxf.room().unit(4)))
                .hasMessageContainingAll("says millimetres", "--units m gives 20 by 10 m");
        assertThat(site(read("plan.dxf", Dxf.room().unit(4).text(), new Choices(Unit.M, Map.of())))
                        .floor()
                        .getArea())
                .isEqualTo(200);
        String centimetres = "POLYGON ((0 0, 800 0, 800 600, 0 600, 0 0))";
        assertThatThrownBy(() -> read("room.wkt", centimetres, Choices.NONE))
                .hasMessageContaining("--units cm gives 8 by 6 m");
        assertThat(site(read("room.wkt", centimetres, new Choices(Unit.CM, Map.of())))
                        .floor()
                        .getArea())
                .isEqualTo(48);
    }

    @Test
    void theSuggestedDoorsWork() {
        PlanImport imported = read(
                "no.wkt",
                "\uFEFFpolygon ((0 0, 9 0, 9 6, 0 6, 0 0),\r\n(2 2, 3 2, 3 3, 2 3, 2 2))\r\nLINESTRING (5 2, 5 4)\r\n\r\n",
                Choices.NONE);
        Scenario scenario = Scenario.parse(imported.yaml().replaceAll("(?m)^# (doors:|  -)", "$1"));
        assertThat(scenario.name()).isEqualTo("no");
        assertThat(scenario.site().floor().getArea()).isEqualTo(53);
        assertThat(scenario.site().obstacles()).hasSize(2);
        assertThat(scenario.arrivals()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pgm", "png"})
    void aMapsUnknownCellsAreNotFloorAndItsTopRowIsNorth(String format) throws IOException {
        BufferedImage image = new BufferedImage(20, 10, BufferedImage.TYPE_BYTE_GRAY);
        for (int cell = 0; cell < 200; cell++) {
            image.getRaster().setSample(cell % 20, cell / 20, 0, cell / 20 < 4 && cell % 20 >= 10 ? 205 : 254);
        }
        assertThat(ImageIO.write(
                        image,
                        format.equals("pgm") ? "pnm" : format,
                        folder.resolve("map." + format).toFile()))
                .isTrue();
        Site site = site(read(
                "map.yaml",
                "{image: map." + format + ", resolution: 0.5, origin: [-2, 1, 0], negate: 0, free_thresh: 0.25}",
                Choices.NONE));
        assertThat(site.floor().getArea()).isEqualTo(40);
        assertThat(site.onFloor(7, 2)).isTrue();
        assertThat(site.onFloor(7, 5)).isFalse();
    }

    @Test
    void badPlansAreRefusedByName() {
        assertThatThrownBy(() -> read(Dxf.room().block("2 a 0 INSERT 2 a").with("0 INSERT 2 a")))
                .hasMessageContaining("holds itself");
        assertThatThrownBy(() -> read(Dxf.room().block("2 a 0 TEXT").with("0 INSERT 2 a 70 1e9 71 1e9")))
                .hasMessageContaining("blocks expanded");
        assertThatThrownBy(() -> read(
                        Dxf.room().block("2 a 0 POINT" + " 10 1".repeat(64_000)).with("0 INSERT 2 a 70 2000")))
                .hasMessageContaining("blocks expanded");
        assertThatThrownBy(() -> read(Dxf.room().with(line("obstacles", 1, 1, 3e7, 1))))
                .hasMessageContaining("from the origin");
        assertThatThrownBy(() -> read(Dxf.room().with("0 CIRCLE 40 NaN"))).hasMessageContaining("expected a number");
        assertThatThrownBy(() -> read("a.dxf", Dxf.room().text().substring(0, 150), Choices.NONE))
                .hasMessageContaining("cut off");
        assertThatThrownBy(() -> read("a.wkt", "POLYGON ((0 0, NaN 0, 9 6, 0 0))", Choices.NONE))
                .hasMessageContaining("not a place");
        assertThatThrownBy(() -> read("a.wkt", "GEOMETRYCOLLECTION (".repeat(9999), Choices.NONE))
                .hasMessageContaining("nested deeper");
    }
}
