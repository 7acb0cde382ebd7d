package org.fovea.drools.internal;

import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.engine.RuleSource;
import org.fovea.drools.internal.compile.RuleCompiler;
import org.osgi.service.component.annotations.Component;

/** The engine that runs any rule, and so defines what rules mean. */
@Component(
        service = RuleEngine.class,
        property = {RuleEngine.NAME + "=" + RuleEngine.DROOLS, "service.ranking:Integer=0"})
public final class DroolsEngine implements RuleEngine {
    private final RuleCompiler compiler = new RuleCompiler();

    @Override
    public CompiledRule compile(RuleSource source) {
        return compiler.compile(source);
    }
}
