package org.fovea.api.eml;

/** An operator that pairs one event of each operand as {@code AND} does, and then decides whether they match. */
@FunctionalInterface
public interface CustomOperator {
    boolean matches(PatternEvent first, PatternEvent second);
}
