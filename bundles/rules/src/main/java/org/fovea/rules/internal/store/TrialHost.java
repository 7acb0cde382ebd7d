package org.fovea.rules.internal.store;

import java.util.LinkedHashMap;
import java.util.Map;
import org.fovea.api.events.Event;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.SourcePosition;
import org.fovea.rules.model.Firings;
import org.fovea.rules.model.RuleMessages;
import org.jspecify.annotations.Nullable;

/** Lets through only the first actions of the rule that is tried, and counts all of them. */
final class TrialHost implements ProgramHost {
    private static final int EXAMPLES = 100;

    private final ProgramHost host;
    private final String rule;
    private long actions;

    TrialHost(ProgramHost host, String rule) {
        this.host = host;
        this.rule = rule;
    }

    void logTotals(Map<String, Firings> all) {
        Firings firings = all.getOrDefault(rule, new Firings(0, null, 0, null));
        Map<String, @Nullable Object> totals = new LinkedHashMap<>();
        totals.put("firings", firings.count());
        totals.put("actions", actions);
        totals.put("error", firings.lastError());
        host.respond(RuleMessages.TRIAL_TOTALS, Math.max(0, now()), totals);
    }

    @Override
    public long now() {
        return host.now();
    }

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    public void publish(Event event) {
        host.publish(event);
    }

    @Override
    public void respond(String subject, long time, Map<String, @Nullable Object> fields) {
        if (subject.equals(rule) && "response".equals(fields.get("kind")) && ++actions <= EXAMPLES) {
            host.respond(subject, time, fields);
        }
    }

    @Override
    public void match(String subject, long time, Map<String, @Nullable Object> fields) {
        // No part of the rule's trial.
    }

    @Override
    public void warning(SourcePosition position, String text) {
        host.warning(position, text);
    }

    @Override
    public void problem(SourcePosition position, String problem) {
        host.problem(position, problem);
    }
}
