package org.fovea.api.template;

import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.StreamRef;
import org.jspecify.annotations.Nullable;

/**
 * One stream processing function that a builder made.
 *
 * @param output the interim stream that it publishes, if any
 */
public record RuleInstance(
        RuleTemplate template, CompiledRule rule, RuleBinding binding, StreamRef.@Nullable Interim output) {}
