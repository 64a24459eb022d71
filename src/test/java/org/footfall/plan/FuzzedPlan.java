package org.footfall.plan;

import static org.footfall.plan.Dxf.box;
import static org.footfall.plan.Dxf.line;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.footfall.Fuzzed;
import org.footfall.io.InputException;

/** A DXF file, all the way to its scenario. */
public record FuzzedPlan(Path folder) implements Fuzzed {
    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        Dxf.room()
                                .layer("2 obstacles 70 0 62 7")
                                .block("2 b 10 1 20 1 0 CIRCLE 10 1 20 1 40 0.3 0 SOLID 10 2 20 1 11 3 21 1 12 2 22 2")
                                .with(
                                        "0 INSERT 2 b 8 obstacles 10 -5 20 2 41 1 42 1 50 30 70 2 44 3 230 -1",
                                        line("exits", 0, 4, 0, 6),
                                        box("distributions", 12, 1, 18, 9),
                                        "0 POINT 8 exhibits 10 9 20 9"),
                        new Dxf()
                                .with(
                                        "0 POLYLINE 8 obstacles 70 0 0 VERTEX 10 2 20 0 0 VERTEX 10 9 20 0 42 0.2 0 VERTEX 10 9 20 7 0 VERTEX 10 0 20 7 0 VERTEX 10 0 20 0 0 SEQEND",
                                        "0 ARC 8 exits 10 0 20 0 40 2 50 0 51 90",
                                        "0 ELLIPSE 8 exhibits 10 5 20 4 11 1 21 0 40 0.5",
                                        "0 SPLINE 8 obstacles 71 2 40 0 40 0 40 0 40 1 40 1 40 1 41 1 41 2 41 1 10 1 20 5 10 2 20 6 10 3 20 5",
                                        line("obstacles", 7, 0, 7, 3)))
                .map(dxf -> dxf.text().getBytes(StandardCharsets.UTF_8))
                .toList();
    }

    @Override
    public boolean accepts(byte[] bytes) throws IOException {
        try {
            return !PlanImport.read(Fuzzed.rewrite(folder.resolve("fuzzed.dxf"), bytes), Choices.NONE)
                    .yaml()
                    .isEmpty();
        } catch (InputException refused) {
            // A floor that is all obstacles is the plan's fault.
            String message = String.valueOf(refused.getMessage());
            if (!message.endsWith("cover the whole floor")
                    && message.startsWith(folder.resolve("fuzzed.dxf") + PlanImport.AS_A_SCENARIO)) {
                throw new AssertionError("the import made a scenario that does not load", refused);
            }
            return false;
        }
    }
}
