package org.footfall.study.optimize;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.apache.commons.math3.random.MersenneTwister;
import org.footfall.math.Point;

/**
 * CMA-ES over some points on a floor.
 *
 * @param spread of the first generation round the start, for each point, in metres
 */
record Evolution(List<Point> start, List<Double> spread, int population, int generations, long seed) {
    List<Point> minimise(ToDoubleFunction<List<Point>> cost) {
        CMAESOptimizer search = new CMAESOptimizer(
                generations, Double.NEGATIVE_INFINITY, true, 0, 0, new MersenneTwister(seed), false, null);
        double[] best = search.optimize(
                        MaxEval.unlimited(),
                        GoalType.MINIMIZE,
                        new ObjectiveFunction(steps -> cost.applyAsDouble(points(steps))),
                        new InitialGuess(new double[2 * start.size()]),
                        SimpleBounds.unbounded(2 * start.size()),
                        new CMAESOptimizer.Sigma(DoubleStream.generate(() -> 1)
                                .limit(2L * start.size())
                                .toArray()),
                        new CMAESOptimizer.PopulationSize(population))
                .getPoint();
        return points(best);
    }

    private List<Point> points(double[] steps) {
        return IntStream.range(0, start.size())
                .mapToObj(k -> start.get(k).plus(spread.get(k) * steps[2 * k], spread.get(k) * steps[2 * k + 1]))
                .toList();
    }
}
