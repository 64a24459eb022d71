package org.footfall.study.optimize;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.commons.codec.digest.DigestUtils;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.report.Findings;
import org.footfall.report.Report;
import org.footfall.study.batch.Effort;
import org.footfall.study.batch.Outcome;
import org.footfall.study.sweep.Comparison;
import org.footfall.study.sweep.Sweep;

/** Searches for a better design, writes it as a scenario, and compares it with its rival on seeds that the search never used. */
public final class Optimization {
    public static final String SCENARIO = "scenario.yaml";
    public static final String RIVAL = Trials.FOLDER + "/rival.yaml";
    public static final String CONFIRMATION = "confirmation";

    private Optimization() {}

    /** The folder is new or empty, or holds an earlier part of the same search. */
    public static Outcome run(Setting brief, Path out, Effort effort) {
        brief.checkFormat(1);
        Goal goal = brief.read(OptimizationKeys.GOAL);
        OptimizationKeys.of(goal).read(brief);
        if (effort.shards() > 1) {
            throw new InputException("--shard", "a search goes step by step, and has no shards");
        }
        ScenarioEdits draft =
                new ScenarioEdits(brief.read(OptimizationKeys.SCENARIO), brief.read(OptimizationKeys.SET));
        Object given = draft.with(List.of()).resolved();
        Search search =
                goal.placesScanners() ? new RigSearch(draft, goal, brief) : new LayoutSearch(draft, goal, brief);
        List<Long> seeds =
                brief.read(goal.placesScanners() ? OptimizationKeys.RIG_SEEDS : OptimizationKeys.LAYOUT_SEEDS);
        int seed = brief.read(OptimizationKeys.SEED);
        Trials trials = new Trials(
                out,
                Json.map("brief", brief.resolved(), "scenario", DigestUtils.sha256Hex(Yaml.write(given))),
                effort,
                seed);
        trials.open(search.expectedRuns() + 2 * seeds.size());
        Path page = out.resolve(Report.FILE);
        Search.Proposal proposal;
        try {
            proposal = search.run(trials);
        } catch (CancellationException stopped) {
            return new Outcome(null, page, List.of(), trials.left());
        }
        Path rival = out.resolve(RIVAL);
        draft.write(proposal.rival(), rival);
        draft.write(proposal.found(), out.resolve(SCENARIO));
        Outcome compared = Comparison.run(
                List.of(rival, out.resolve(SCENARIO)),
                List.of(proposal.rivalName(), "optimised"),
                seeds,
                goal.placesScanners(),
                out.resolve(CONFIRMATION),
                trials.next());
        Findings found = compared.findings();
        if (found == null) {
            return new Outcome(null, page, compared.failures(), compared.missing());
        }
        Confirmation verdict =
                new Confirmation(goal, proposal, out.resolve(CONFIRMATION).resolve(Sweep.RESULTS));
        List<Findings.Statement> statements = new ArrayList<>(
                verdict.sentences(brief).stream().map(Findings.Statement::new).toList());
        statements.add(new Findings.Statement(
                "The design is in " + SCENARIO + ".",
                Text.command("footfall", "run", out.toAbsolutePath().normalize().resolve(SCENARIO))));
        return Outcome.of(
                Comparison.withJamsOf(
                        found,
                        new Findings(
                                brief.read(
                                        OptimizationKeys.NAME, Text.label(goal).replace('_', ' ')),
                                "Simulated. The search took " + trials.done() + " runs. The figures are from "
                                        + seeds.size() + " seeds that it never used.",
                                List.of(
                                        new Findings.Passage("The result", statements),
                                        Findings.failures(compared.failures())),
                                found.tables(),
                                found.figures())),
                page,
                compared.failures());
    }
}
