package org.fovea.folders.internal.watch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.live.Operations;

/** Follows the journal, to know which names were last changed by someone other than the folders. One thread. */
final class Authors {
    private static final int PAGE = 1_000;

    private final Operations operations;
    private final Map<Item, Long> others = new HashMap<>();
    private long position;
    private long changes;

    Authors(Operations operations) {
        this.operations = operations;
    }

    boolean isLastChangedByAnother(Item item) {
        return isChangedByAnotherSince(item, 0);
    }

    /** Whether the last change is another's, and came after so many {@link #changes}. */
    boolean isChangedByAnotherSince(Item item, long earlierChanges) {
        catchUp();
        return others.getOrDefault(item, 0L) > earlierChanges;
    }

    /** Rises with every deployment and removal. */
    long changes() {
        catchUp();
        return changes;
    }

    private void catchUp() {
        List<Operations.Action> page;
        do {
            page = operations.actions(position, PAGE);
            page.forEach(this::note);
        } while (!page.isEmpty());
    }

    private void note(Operations.Action action) {
        position = action.number();
        for (Kind kind : Kind.values()) {
            if (kind.isChangedBy(action)) {
                changes++;
                Item item = new Item(kind, action.subject());
                if (action.who().equals(Kind.WHO)) {
                    others.remove(item);
                } else {
                    others.put(item, changes);
                }
            }
        }
    }
}
