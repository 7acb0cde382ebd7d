package org.fovea.kernel.internal.run;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.BatchRuleGroup;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleSource;
import org.jspecify.annotations.Nullable;

/**
 * A rule with its generated class.
 *
 * @param variables the names of the values in a match
 * @param selective whether it is one filtered pattern, so that finding the events that pass is most of the work
 */
public record Program(RuleSource source, List<String> variables, boolean selective, RuleCode code)
        implements CompiledRule {
    @Override
    public BatchRuleGroup instantiate(List<RuleBinding> instances, long start, Agenda agenda) {
        return new KernelGroup(this, instances, start, agenda);
    }

    @Override
    public boolean remembersStart() {
        return false;
    }

    Map<String, @Nullable Object> byName(@Nullable Object[] values) {
        Map<String, @Nullable Object> named = new TreeMap<>();
        for (int index = 0; index < values.length; index++) {
            named.put(variables.get(index), values[index]);
        }
        return named;
    }
}
