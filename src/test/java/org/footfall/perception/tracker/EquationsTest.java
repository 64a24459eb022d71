package org.footfall.perception.tracker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.RandomMatrices_DDRM;

class EquationsTest {
    @Property(tries = 50, seed = "1")
    void theInverseIsEjmls(@ForAll long seed) {
        DMatrixRMaj matrix = RandomMatrices_DDRM.symmetricPosDef(Belief.SIZE, new Random(seed));
        DMatrixRMaj expected = new DMatrixRMaj(Belief.SIZE, Belief.SIZE);
        CommonOps_DDRM.invert(matrix, expected);
        double[] inverse = new double[matrix.data.length];
        Equations.invert(matrix.data, inverse);
        assertThat(inverse).containsExactly(expected.data, within(1e-12));
    }
}
