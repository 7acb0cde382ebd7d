package org.fovea.drools.internal.session;

import java.util.List;
import java.util.Objects;
import org.drools.core.reteoo.TerminalNode;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSessionConfiguration;

/**
 * A compiled rule.
 *
 * @param loader sees Drools, the API, the function libraries and the prefix's types
 * @param when where failures of its conditions are reported
 * @param branches one for each alternative of its conditions
 * @param retention null if events are kept until the group closes, as in phase 3
 */
public record DroolsRule(
        KieBase base,
        KieSessionConfiguration configuration,
        ClassLoader loader,
        Functions functions,
        List<Slot> slots,
        SourcePosition when,
        List<TerminalNode> branches,
        @Nullable Retention retention)
        implements CompiledRule {
    /** The name of the global that holds the rule's context. */
    public static final String CONTEXT = "CONTEXT";

    Retention endless() {
        return Objects.requireNonNull(retention, "only a rule of phase 1 can be resumed");
    }

    @Override
    public RuleGroup instantiate(List<RuleBinding> instances, long start, Agenda agenda) {
        return new DroolsGroup(this, instances, start, agenda);
    }
}
