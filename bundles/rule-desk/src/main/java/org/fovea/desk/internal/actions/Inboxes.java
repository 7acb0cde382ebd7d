package org.fovea.desk.internal.actions;

import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.fovea.api.live.Ledger;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.desk.internal.data.Shelves;
import org.jspecify.annotations.Nullable;

/** Each account's newest notifications, by its id. The unread ones are also on a shelf of their own. Any thread. */
public final class Inboxes {
    public static final int KEPT = 1000;

    private final Ledger ledger;

    public Inboxes(Ledger ledger) {
        this.ledger = ledger;
    }

    /** What puts an action into an inbox. */
    static List<Ledger.Change> adding(String account, Action action) {
        String key = Ledger.key(action.number());
        String entry = Json.write(Json.object(
                "number", action.number(),
                "application", action.application(),
                "rule", action.rule(),
                "ruleName", action.ruleName(),
                "time", action.time(),
                "subject", action.subject(),
                "text", action.text()));
        return List.of(new Ledger.Entry(entries(account), key, entry), new Ledger.Entry(marks(account), key, ""));
    }

    /** Newest first. */
    public List<Map<String, Object>> read(String account, @Nullable Long before, int limit) {
        List<String> unread = unreadKeys(account);
        return ledger.last(entries(account), before == null ? null : Ledger.key(before), limit).stream()
                .map(entry -> {
                    Fields stored = Json.read(entry.value());
                    return Json.with(stored.members(), "read", !unread.contains(entry.key()));
                })
                .toList();
    }

    public long unread(String account) {
        return ledger.count(marks(account));
    }

    public synchronized void mark(String account, LongPredicate numbers, boolean read) {
        ledger.write(ledger.first(read ? marks(account) : entries(account), KEPT).stream()
                .map(Ledger.Entry::key)
                .filter(key -> numbers.test(Long.parseLong(key)))
                .<Ledger.Change>map(key ->
                        read ? new Ledger.Removal(marks(account), key) : new Ledger.Entry(marks(account), key, ""))
                .toList());
    }

    /** Drops the oldest entries, with their marks. */
    synchronized void trim(String account) {
        long excess = ledger.count(entries(account)) - KEPT;
        if (excess > 0) {
            ledger.write(ledger.first(entries(account), (int) excess).stream()
                    .flatMap(entry -> Stream.of(
                            new Ledger.Removal(entry.shelf(), entry.key()),
                            new Ledger.Removal(marks(account), entry.key())))
                    .toList());
        }
    }

    private List<String> unreadKeys(String account) {
        return ledger.last(marks(account), null, KEPT).stream()
                .map(Ledger.Entry::key)
                .toList();
    }

    private static String entries(String account) {
        return Shelves.named("inbox", account);
    }

    private static String marks(String account) {
        return Shelves.named("unread", account);
    }
}
