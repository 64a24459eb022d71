package org.footfall.study.optimize;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.footfall.math.Point;

/**
 * How one measure of each exhibit, as a share of its usual value, answers to the layout: a ridge regression on the
 * {@link LayoutFeatures}. All exhibits share it, so one run teaches as much as there are exhibits.
 */
final class Response {
    /** The share by which a place is expected to change a measure, before anything is known. */
    private static final double PRIOR = 0.25;

    /** No layout is believed to leave less of a measure than this share. */
    private static final double LEAST = 0.2;

    private final LayoutFeatures terrain;
    private final double[] usual;
    private final DMatrixRMaj gram;
    private final DMatrixRMaj pull;
    private final SummaryStatistics noise = new SummaryStatistics();

    private double[] weights;
    private double[] offsets;

    Response(LayoutFeatures terrain, double[] usual) {
        this.terrain = terrain;
        this.usual = usual;

        gram = new DMatrixRMaj(terrain.size(), terrain.size());
        pull = new DMatrixRMaj(terrain.size(), 1);
        weights = new double[terrain.size()];
        offsets = new double[usual.length];
    }

    /** Takes layouts that were run on one seed. Only their differences count, so that the seed's own luck drops out. */
    void learn(List<List<Point>> layouts, List<double[]> measures) {
        List<double[][]> company = layouts.stream().map(terrain::company).toList();
        for (int exhibit = 0; exhibit < usual.length; exhibit++) {
            DMatrixRMaj rows = new DMatrixRMaj(layouts.size(), terrain.size());
            DMatrixRMaj values = new DMatrixRMaj(layouts.size(), 1);
            // A count's variance grows with its mean.
            double scale = Math.sqrt(usual[exhibit]) + Double.MIN_NORMAL;
            for (int run = 0; run < layouts.size(); run++) {
                double[] neighbours = company.get(run)[exhibit];
                System.arraycopy(neighbours, 0, rows.data, run * terrain.size(), neighbours.length);
                LayoutFeatures.Place place =
                        terrain.place(exhibit, layouts.get(run).get(exhibit));
                for (int k = 0; k < place.indices().length; k++) {
                    rows.set(run, place.indices()[k], place.values()[k]);
                }
                values.set(run, usual[exhibit] == 0 ? 0 : measures.get(run)[exhibit] / scale);
            }
            centre(rows);
            centre(values);
            CommonOps_DDRM.multAddTransA(scale * scale, rows, rows, gram);
            CommonOps_DDRM.multAddTransA(scale, rows, values, pull);
            Arrays.stream(values.data).forEach(noise::addValue);
        }
    }

    private static void centre(DMatrixRMaj matrix) {
        DMatrixRMaj sums = CommonOps_DDRM.sumCols(matrix, null);
        Arrays.setAll(matrix.data, k -> matrix.data[k] - sums.get(k % matrix.numCols) / matrix.numRows);
    }

    /** The usual values are the means over these layouts. */
    void fit(List<List<Point>> layouts) {
        DMatrixRMaj ridged = CommonOps_DDRM.add(
                gram, noise.getVariance() / (PRIOR * PRIOR) + 1e-9, CommonOps_DDRM.identity(terrain.size()), null);
        DMatrixRMaj solved = new DMatrixRMaj(terrain.size(), 1);
        CommonOps_DDRM.solveSPD(ridged, pull, solved);
        weights = solved.data;
        offsets = new double[usual.length];
        for (List<Point> layout : layouts) {
            double[][] company = terrain.company(layout);
            Arrays.setAll(offsets, exhibit -> offsets[exhibit] + effect(exhibit, layout, company) / layouts.size());
        }
    }

    private double effect(int exhibit, List<Point> layout, double[][] company) {
        LayoutFeatures.Place place = terrain.place(exhibit, layout.get(exhibit));
        double sum = 0;
        for (int k = 0; k < company[exhibit].length; k++) {
            sum += weights[k] * company[exhibit][k];
        }
        for (int k = 0; k < place.indices().length; k++) {
            sum += weights[place.indices()[k]] * place.values()[k];
        }
        return sum;
    }

    double[] predict(List<Point> layout, double[][] company) {
        double[] measures = new double[usual.length];
        Arrays.setAll(
                measures,
                exhibit -> usual[exhibit] * Math.max(LEAST, 1 + effect(exhibit, layout, company) - offsets[exhibit]));
        return measures;
    }
}
