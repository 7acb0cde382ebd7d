package org.fovea.kernel.internal;

import java.util.List;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.kernel.internal.code.GeneratedCode;
import org.fovea.kernel.internal.plan.Plan;
import org.fovea.kernel.internal.plan.Plan.Variable;
import org.fovea.kernel.internal.plan.Planner;
import org.fovea.kernel.internal.run.Program;
import org.osgi.service.component.annotations.Component;

/** Runs the common shapes of rule exactly as Drools does, but over column batches, and declines all others. */
@Component(property = {RuleEngine.NAME + "=kernel", "service.ranking:Integer=100"})
public final class KernelEngine implements RuleEngine {
    @Override
    public CompiledRule compile(RuleSource source) throws UnsupportedRuleException {
        Plan plan = Planner.plan(source);
        List<String> variables = plan.variables().stream().map(Variable::name).toList();
        return new Program(source, variables, plan.selective(), new GeneratedCode(plan, source));
    }
}
