package org.fovea.rules.model;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A running application's rules and business blocks at one moment. Immutable. It is the answer to
 * {@link RuleMessages#QUERY}.
 *
 * @param application with the blocks in force
 * @param rules by id, oldest first, and with the last that were deleted
 * @param spaces by id, and with those that are gone
 * @param edits gives for another text the application that deploying it would make, with the managers' edits
 */
public record RuleBook(
        Application application,
        Map<String, Entry> rules,
        Map<String, Space> spaces,
        Map<String, Firings> firings,
        UnaryOperator<Application> edits) {
    /** How a version came about. */
    public enum Kind {
        /** The application's text brought it. */
        DECLARED,
        CREATED,
        EDITED,
        ROLLED_BACK,
        DELETED
    }

    /**
     * One rule.
     *
     * @param history newest first
     * @param problems why it is stopped
     */
    public record Entry(Rule rule, List<Version> history, List<Inconsistency> problems) {
        public Version newest() {
            return history.get(0);
        }

        public boolean isDeleted() {
            return newest().kind() == Kind.DELETED;
        }
    }

    /**
     * One version of a rule.
     *
     * @param user null where a deployment made it
     * @param at the wall clock's Unix milliseconds; null likewise
     * @param data for {@link Rule#of}
     */
    public record Version(
            long number,
            Kind kind,
            @Nullable String user,
            @Nullable Long at,
            String sentence,
            Map<String, @Nullable Object> data) {}

    /**
     * One rule space.
     *
     * @param version rises with each change of its rules or blocks
     * @param blocks as in {@link Application#blocks}, with one pair to each prepared binding and with the faulty ones
     * @param edited whether they differ from those of the application's text
     */
    public record Space(long version, long blocksVersion, Map<String, @Nullable Object> blocks, boolean edited) {}
}
