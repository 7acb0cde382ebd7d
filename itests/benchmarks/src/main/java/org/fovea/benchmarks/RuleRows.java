package org.fovea.benchmarks;

import java.io.IOException;
import org.fovea.benchmarks.measure.Table;
import org.fovea.benchmarks.measure.Target;
import org.fovea.benchmarks.measure.Turns;
import org.fovea.benchmarks.rules.DeployedRules;

/** The rows on operators' rules. */
record RuleRows(Table table) {
    void all() throws IOException {
        Turns turns = Turns.of(DeployedRules.class);
        table.ratio("An event that triggers 1 rule, among 1,000 / among 10", turns, 1, 0, "ns", Target.atMost(1.5));
        table.ratio("An event among 1,000 rules that triggers 10 / 1", turns, 2, 1, "ns", Target.NONE);
        table.ratio("An event among 1,000 rules that triggers 100 / 1", turns, 3, 1, "ns", Target.NONE);
    }
}
