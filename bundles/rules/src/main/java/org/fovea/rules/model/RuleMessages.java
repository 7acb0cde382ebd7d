package org.fovea.rules.model;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a running application can be told. A change names the version that it is based on, and is refused with the code
 * {@link #STALE} if that is not the present one.
 */
public final class RuleMessages {
    public static final String STALE = "stale-version";

    /** Answered with a {@link RuleBook}. */
    public static final Map<String, @Nullable Object> QUERY = message("read");

    /** The subject of a trial's last line, whose fields are {@code firings} and {@code actions}. */
    public static final String TRIAL_TOTALS = "trial totals";

    private RuleMessages() {}

    /**
     * Makes the next version of a rule, which may be inconsistent.
     *
     * @param base 0 for a new rule
     * @param at the wall clock's Unix milliseconds
     */
    public static Map<String, @Nullable Object> save(Rule rule, long base, RuleBook.Kind kind, long at) {
        return message("save", "id", rule.id(), "rule", rule.data(), "base", base, "kind", kind.name(), "at", at);
    }

    /** Null goes back to the blocks of the application's text. The base is the version of the blocks. */
    public static Map<String, @Nullable Object> blocks(
            String space, @Nullable Map<String, @Nullable Object> blocks, long base) {
        return message("blocks", "space", space, "blocks", blocks, "base", base);
    }

    /** For a trial: runs no sense-and-respond rule but this, on the blocks of a book, and logs its first 100 actions. */
    public static Map<String, @Nullable Object> trial(Rule rule, RuleBook book) {
        RuleBook.Space space = book.spaces().get(rule.space());
        Object blocks = space != null && space.edited() ? space.blocks() : null;
        return message("try", "id", rule.id(), "rule", rule.data(), "blocks", blocks);
    }

    private static Map<String, @Nullable Object> message(String verb, @Nullable Object... members) {
        Map<String, @Nullable Object> message = new LinkedHashMap<>();
        message.put("do", verb);
        for (int i = 0; i < members.length; i += 2) {
            message.put(String.valueOf(members[i]), members[i + 1]);
        }
        return message;
    }
}
