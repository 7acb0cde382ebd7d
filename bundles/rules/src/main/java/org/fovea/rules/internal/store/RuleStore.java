package org.fovea.rules.internal.store;

import org.jspecify.annotations.Nullable;

import org.fovea.api.program.Operator;
import org.fovea.api.program.ProgramHost;
import org.fovea.rules.model.Application;

/** Runs an application with its rules. */
public final class RuleStore {
    private RuleStore() {}

    public static Operator open(Application application, ProgramHost host, @Nullable Object state) {
        return application.open(host, application.rules(), state);
    }
}
