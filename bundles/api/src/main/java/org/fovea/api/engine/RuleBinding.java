package org.fovea.api.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What sets one instance of a rule apart from the others.
 *
 * @param inputs the stream in each slot
 * @param arguments the value of each argument, of the type that the rule was compiled for
 */
public record RuleBinding(List<StreamRef> inputs, List<@Nullable Object> arguments) {}
