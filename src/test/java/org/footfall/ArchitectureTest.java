package org.footfall;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** From the bottom. A package may import only those on lower floors. */
    private static final List<List<String>> FLOORS = List.of(
            List.of("io"),
            List.of("math"),
            List.of("scan", "track"),
            List.of("site", "truth"),
            List.of("route", "control"),
            List.of("scenario"),
            List.of("visits", "health"),
            List.of(
                    "crowd",
                    "laser",
                    "recording",
                    "device",
                    "tracking",
                    "coherence",
                    "interest",
                    "classifier",
                    "evaluation"),
            List.of("run"),
            List.of("report", "emulator"),
            List.of("batch"),
            List.of("sweep", "dataset"),
            List.of("validation", "calibration", "experiment", "plan", "design"),
            List.of("studio"),
            List.of("cli"));

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.footfall");

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "org.footfall." + name).toArray(String[]::new);
    }

    @Test
    void everyPackageHasAFloor() {
        assertThat(PRODUCT.stream().map(type -> type.getPackageName()).distinct())
                .containsExactlyInAnyOrder(packages(FLOORS.stream().flatMap(List::stream)));
    }

    @Test
    void importsPointDown() {
        for (int floor = 0; floor < FLOORS.size() - 1; floor++) {
            for (String name : FLOORS.get(floor)) {
                Stream<String> notBelow =
                        FLOORS.stream().skip(floor).flatMap(List::stream).filter(other -> !other.equals(name));
                noClasses()
                        .that()
                        .resideInAPackage("org.footfall." + name)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packages(notBelow))
                        .check(PRODUCT);
            }
        }
    }

    @Test
    void thereAreNoCycles() {
        slices().matching("org.footfall.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void perceptionNeverSeesTruth() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(Stream.of("tracking", "coherence", "interest", "classifier", "control")))
                .or()
                .haveSimpleName("Perception")
                .or()
                .haveSimpleName("Analysis")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(Stream.of("truth", "scenario", "crowd", "laser")))
                .check(PRODUCT);
    }

    @Test
    void masonStaysInTheSimulation() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(Stream.of("crowd", "laser", "run")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("sim..", "ec.util..")
                .check(PRODUCT);
    }
}
