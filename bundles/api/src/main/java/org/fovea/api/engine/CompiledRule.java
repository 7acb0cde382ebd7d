package org.fovea.api.engine;

import java.util.List;

/** A rule that is ready to run. Any thread. */
public interface CompiledRule {
    /**
     * Sets up instances with empty windows; compiles nothing. They are numbered by their place in the list.
     *
     * @param start where their clock starts. Each is due then
     */
    RuleGroup instantiate(List<RuleBinding> instances, long start, Agenda agenda);

    /** Whether a start that is past still bears on an instance. If not, resumed ones share a group whatever theirs. */
    default boolean remembersStart() {
        return true;
    }
}
