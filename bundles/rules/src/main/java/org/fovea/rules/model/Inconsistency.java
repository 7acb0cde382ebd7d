package org.fovea.rules.model;

/**
 * One reason why a rule cannot run.
 *
 * @param path where in the rule's plain form, such as {@code if}, {@code with.panels} or {@code then[0].unless[1]}
 */
public record Inconsistency(Cause cause, String path, String message) {
    public enum Cause {
        SPACE_GONE,
        PATTERN_GONE,
        ACTION_GONE,
        INPUT_UNSET,
        ILLEGAL_EXPRESSION,
        TEMPLATE_MISMATCH;

        /** A repairable cause is a warning. Any other is an error, and the rule can only be deleted. */
        public boolean isRepairable() {
            return this != SPACE_GONE && this != PATTERN_GONE;
        }
    }
}
