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
    /** From the bottom. A package may import only those in lower layers. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("io"),
            List.of("math"),
            List.of("scan", "track"),
            List.of("site", "truth"),
            List.of("site.route", "control", "sensor.health", "classifier", "simulation.behaviour"),
            List.of("scenario"),
            List.of("simulation.walking"),
            List.of("simulation.crowd", "simulation.laser", "sensor.recording", "sensor.device"),
            List.of("recording", "perception.tracker", "perception.coherence", "perception.interest"),
            List.of("perception", "analysis.visits"),
            List.of("evaluation"),
            List.of("analysis.scoring"),
            List.of("run"),
            List.of("report", "sensor.emulator"),
            List.of("study.batch", "plan", "perception.calibration"),
            List.of("study.sweep", "study.dataset"),
            List.of("study.validation", "study.papers", "study.optimize"),
            List.of("app.studio"),
            List.of("app.cli"));

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.footfall");

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "org.footfall." + name).toArray(String[]::new);
    }

    @Test
    void everyPackageHasALayer() {
        assertThat(PRODUCT.stream().map(type -> type.getPackageName()).distinct())
                .containsExactlyInAnyOrder(packages(LAYERS.stream().flatMap(List::stream)));
    }

    @Test
    void importsPointDown() {
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            for (String name : LAYERS.get(layer)) {
                Stream<String> notBelow =
                        LAYERS.stream().skip(layer).flatMap(List::stream).filter(other -> !other.equals(name));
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
    void noTwoClassesShareAName() {
        assertThat(PRODUCT.stream()
                        .filter(type -> type.isTopLevelClass())
                        .map(type -> type.getSimpleName())
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void thereAreNoCycles() {
        slices().matching("org.footfall.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void perceptionNeverSeesTruth() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(Stream.of("perception..", "sensor.health", "classifier", "control")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(Stream.of("truth", "scenario", "simulation..")))
                .check(PRODUCT);
    }

    @Test
    void masonStaysInTheSimulation() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(Stream.of("simulation..", "run")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("sim..", "ec.util..")
                .check(PRODUCT);
    }
}
