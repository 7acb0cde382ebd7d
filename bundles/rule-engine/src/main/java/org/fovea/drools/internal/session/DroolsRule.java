package org.fovea.drools.internal.session;

import java.util.List;
import java.util.OptionalLong;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.source.SourcePosition;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSessionConfiguration;

/**
 * A compiled rule.
 *
 * @param loader sees Drools, the API, the function libraries and the prefix's types
 * @param when where failures of its conditions are reported
 * @param horizon for an endless rule, the age in milliseconds after which only a window can still see an event; empty
 *     if events are kept until the group closes
 */
public record DroolsRule(
        KieBase base,
        KieSessionConfiguration configuration,
        ClassLoader loader,
        List<Slot> slots,
        SourcePosition when,
        OptionalLong horizon)
        implements CompiledRule {
    /** The name of the global that holds the rule's context. */
    public static final String CONTEXT = "CONTEXT";

    @Override
    public RuleGroup instantiate(List<RuleBinding> instances, long start, Agenda agenda) {
        return new DroolsGroup(this, instances, start, agenda);
    }
}
