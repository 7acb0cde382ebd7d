package org.fovea.desk.internal.actions;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fovea.api.live.Ledger;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;
import org.fovea.desk.internal.channels.Channels;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Shelves;
import org.fovea.desk.internal.rights.Caller;
import org.fovea.desk.internal.rights.Rights;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sorts the responses into inboxes, the log and queues. Its position is stored with them, so it stores each once. */
final class Sorter implements OutputSink {
    private static final Logger LOG = LoggerFactory.getLogger(Sorter.class);
    private static final Logger ACTIONS = LoggerFactory.getLogger("org.fovea.rules.actions");
    private static final String SHELF = Shelves.named("sorter");
    private static final String POSITION = "position";

    private final Ledger ledger;
    private final Rights rights;
    private final Inboxes inboxes;
    private final Couriers couriers;

    Sorter(Ledger ledger, Rights rights, Inboxes inboxes, Couriers couriers) {
        this.ledger = ledger;
        this.rights = rights;
        this.inboxes = inboxes;
        this.couriers = couriers;
    }

    @Override
    public String name() {
        return "rule-actions";
    }

    @Override
    public Set<Log> logs() {
        return Set.of(Log.RESPONSES);
    }

    @Override
    public void deliver(List<OutputStore.Entry> entries) {
        long position = ledger.get(SHELF, POSITION).map(Long::valueOf).orElse(0L);
        Batch batch = new Batch(rights.users());
        entries.stream()
                .filter(entry -> entry.number() > position)
                .map(entry -> Action.of(entry.number(), entry.json()))
                .filter(action -> !action.adapter().isEmpty() || isOfARule(action))
                .forEach(batch::add);
        if (!batch.changes.isEmpty()) {
            long last = entries.get(entries.size() - 1).number();
            batch.changes.addAll(batch.trims);
            batch.changes.add(new Ledger.Entry(SHELF, POSITION, Long.toString(last)));
            ledger.write(batch.changes);
            couriers.all().values().forEach(Courier::wake);
            batch.accounts.forEach(inboxes::trim);
        }
    }

    private static boolean isOfARule(Action action) {
        return action.line().value("kind").equals(Optional.of("response"))
                && !action.space().isEmpty();
    }

    /** What one call adds to the ledger. */
    private final class Batch {
        private final List<Caller> users;
        private final List<Ledger.Change> changes = new ArrayList<>();
        private final Set<Ledger.Change> trims = new LinkedHashSet<>();
        private final Set<String> accounts = new LinkedHashSet<>();

        Batch(List<Caller> users) {
            this.users = users;
        }

        void add(Action action) {
            Optional<String> dropped = Optional.empty();
            if (action.adapter().equals(Channels.INBOX)) {
                dropped = notify(action);
            } else if (action.adapter().equals(Channels.LOG)) {
                // As JSON, so that no text can start a line of its own.
                ACTIONS.info("{}", Action.oneLine(action.json()));
            } else if (!action.adapter().isEmpty()) {
                dropped = couriers.engage(action.channel());
                if (dropped.isEmpty()) {
                    changes.add(Queues.adding(action));
                }
            }
            dropped.ifPresent(why -> LOG.warn("Gave up {}: {}", action.id(), Action.oneLine(why)));
            changes.add(Firings.noting(action, dropped.orElse(null)));
            trims.add(Firings.trimming(action));
        }

        /** Only those who may see the rule's space are told. */
        private Optional<String> notify(Action action) {
            List<String> recipients = users.stream()
                    .filter(user -> action.isFor(user.name(), user.id()))
                    .filter(user -> action.space().isEmpty()
                            ? user.roleIn(action.application()).isPresent()
                            : user.permit(action.application(), action.space()).isPresent())
                    .map(Caller::id)
                    .toList();
            recipients.forEach(account -> changes.addAll(Inboxes.adding(account, action)));
            accounts.addAll(recipients);
            return recipients.isEmpty()
                    ? Optional.of("the account " + Fields.quote(action.to())
                            + " is unknown, was removed or has no rights here")
                    : Optional.empty();
        }
    }
}
