package org.fovea.desk.internal.actions;

import java.util.List;
import java.util.Optional;
import org.fovea.api.live.Ledger;
import org.fovea.desk.internal.data.Shelves;

/** The stored queue of each channel. Any thread. */
final class Queues {
    private static final String QUEUES = "queue";
    private static final String RETRIES = Shelves.named("retries");

    private final Ledger ledger;

    Queues(Ledger ledger) {
        this.ledger = ledger;
    }

    static Ledger.Change adding(Action action) {
        return new Ledger.Entry(queue(action.channel()), Ledger.key(action.number()), action.json());
    }

    static List<Ledger.Change> removing(Action action) {
        return List.of(
                new Ledger.Removal(queue(action.channel()), Ledger.key(action.number())),
                new Ledger.Removal(RETRIES, action.channel()));
    }

    /** Those for which anything waits. */
    List<String> channels() {
        return ledger.shelves(Shelves.named(QUEUES)).stream()
                .map(shelf -> Shelves.parts(shelf).get(1))
                .toList();
    }

    Optional<Action> first(String channel) {
        return first(channel, 1).stream().findFirst();
    }

    List<Action> first(String channel, int limit) {
        return ledger.first(queue(channel), limit).stream()
                .map(entry -> Action.of(Long.parseLong(entry.key()), entry.value()))
                .toList();
    }

    long waiting(String channel) {
        return ledger.count(queue(channel));
    }

    boolean holds(Action action) {
        return ledger.get(queue(action.channel()), Ledger.key(action.number())).isPresent();
    }

    Optional<Retry> retry(String channel) {
        return ledger.get(RETRIES, channel).map(Retry::parse);
    }

    void note(String channel, Retry retry) {
        ledger.write(List.of(new Ledger.Entry(RETRIES, channel, retry.text())));
    }

    private static String queue(String channel) {
        return Shelves.named(QUEUES, channel);
    }
}
