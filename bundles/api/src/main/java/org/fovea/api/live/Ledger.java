package org.fovea.api.live;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Service: texts by shelf and key, which optional bundles keep in the server's one store, so that backups cover them.
 * Any thread. Each call may throw an {@link UnavailableException}.
 */
public interface Ledger {
    Optional<String> get(String shelf, String key);

    /** The first entries of a shelf, by key. */
    List<Entry> first(String shelf, int limit);

    /** The last entries before a key, or of all if it is null; the last one first. */
    List<Entry> last(String shelf, @Nullable String before, int limit);

    long count(String shelf);

    /** The shelves that hold anything and whose names start like this, in order. */
    List<String> shelves(String prefix);

    /** Makes all changes or none, in their order. They are on disk when it returns. */
    void write(List<? extends Change> changes);

    /** Spells a number from 0 up as a key that sorts as the number does. */
    static String key(long number) {
        String digits = Long.toString(number);
        return "0".repeat(19 - digits.length()) + digits;
    }

    /** One change. */
    sealed interface Change {}

    /** A text in its place. As a change, it replaces what is there. */
    record Entry(String shelf, String key, String value) implements Change {}

    /** Removes one entry, if it is there. */
    record Removal(String shelf, String key) implements Change {}

    /** Removes all but the last entries of a shelf. */
    record Trim(String shelf, int kept) implements Change {}
}
