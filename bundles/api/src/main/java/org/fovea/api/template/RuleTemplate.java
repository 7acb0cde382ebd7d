package org.fovea.api.template;

import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** One {@code rule} statement. Any thread. */
public interface RuleTemplate {
    SourcePosition position();

    /** 1 or 3. */
    int phase();

    boolean publishesIndications();

    boolean manipulatesContext();

    /** The engine that took it. */
    String engine();

    /** Why a faster engine declined it, if one did. */
    @Nullable
    String declined();

    /** 1, and one more for each further value of a placeholder that shapes the rule, such as a window's size. */
    int compilations();

    /** The rule's text with an instance's values written in, for people to read. */
    String describe(RuleInstance instance);
}
