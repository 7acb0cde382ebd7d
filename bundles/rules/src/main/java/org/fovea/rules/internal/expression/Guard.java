package org.fovea.rules.internal.expression;

/** An equality that a condition cannot hold without: an attribute of the trigger, and a value fixed by the inputs. */
public record Guard(int attribute, Evaluator value, boolean constant) {}
