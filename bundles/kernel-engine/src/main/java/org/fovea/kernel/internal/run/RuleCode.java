package org.fovea.kernel.internal.run;

import org.fovea.api.source.TemplateException;

/** What differs from rule to rule. Any thread. */
public interface RuleCode {
    Matcher newMatcher(Matcher.Setup setup);

    /** Gives what a condition threw its place in the template. */
    TemplateException conditionFailed(Throwable thrown);

    TemplateException consequenceFailed(Throwable thrown);
}
