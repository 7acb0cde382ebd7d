package org.fovea.desk.internal.actions;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Ledger;
import org.fovea.api.live.OutputSink;
import org.fovea.desk.internal.actions.Firings.Firing;
import org.fovea.desk.internal.channels.Channels;
import org.fovea.desk.internal.data.Json;
import org.fovea.desk.internal.rights.Rights;

/** Delivers what rules set off, and tells how that goes. Any thread. */
public final class Actions implements HealthCheck, AutoCloseable {
    /** Among how many of a rule's newest actions a failure is sought. */
    private static final int RECENT = 5;

    private final Channels channels;
    private final Queues queues;
    private final Firings firings;
    private final Inboxes inboxes;
    private final Couriers couriers;
    private final Sorter sorter;

    public Actions(Ledger ledger, Rights rights, Channels channels, Clock clock, Retry.Backoff backoff) {
        this.channels = channels;
        this.queues = new Queues(ledger);
        this.firings = new Firings(ledger);
        this.inboxes = new Inboxes(ledger);
        this.couriers = new Couriers(ledger, channels, clock, backoff);
        this.sorter = new Sorter(ledger, rights, inboxes, couriers);
        channels.whenSetUp(name -> couriers.of(name).ifPresent(Courier::hurry));
    }

    public OutputSink sink() {
        return sorter;
    }

    public Inboxes inboxes() {
        return inboxes;
    }

    /** Gives up the first action that waits for a channel, or all. False if none does. */
    public boolean drop(String channel, boolean all, String who) {
        return couriers.of(channel)
                .map(courier -> courier.drop(all, who + " gave it up"))
                .orElse(false);
    }

    /** A rule's newest actions, as the API shows them. */
    public List<Map<String, Object>> firings(String application, String rule, int limit) {
        return firings.newest(application, rule, limit).stream()
                .map(this::describe)
                .toList();
    }

    /** Forgets the firings of all but the rules that the function accepts for their application. */
    public void keepFirings(Function<String, Predicate<String>> rulesOf) {
        firings.keep(rulesOf);
    }

    /** Why an action of a rule's last firing has not arrived, if one has not. */
    public Optional<String> failure(String application, String rule) {
        List<Firing> recent = firings.newest(application, rule, RECENT);
        return recent.stream()
                .filter(firing ->
                        firing.action().time().equals(recent.get(0).action().time()))
                .flatMap(firing -> firing
                        .dropped()
                        .or(() -> retryOf(firing.action()).map(Retry::error))
                        .stream()
                        .map(error -> firing.action().channel() + ": " + error))
                .findFirst();
    }

    /** As the API shows them. */
    public List<Map<String, Object>> channels() {
        Map<String, String> kinds = channels.kinds();
        Map<String, String> faults = channels.faults();
        Set<String> names = new TreeSet<>(queues.channels());
        Stream.of(kinds, faults).forEach(known -> names.addAll(known.keySet()));
        return names.stream()
                .map(name -> {
                    Optional<Retry> retry = couriers.of(name).flatMap(Courier::retry);
                    return Json.object(
                            "name", name,
                            "kind", kinds.get(name),
                            "waiting", queues.waiting(name),
                            "attempts", retry.map(Retry::attempts).orElse(0L),
                            "error",
                                    faults.getOrDefault(
                                            name, retry.map(Retry::error).orElse(null)));
                })
                .toList();
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>();
        channels.faults().forEach((name, fault) -> findings.add(finding(name, "nothing is sent: " + fault)));
        couriers.all()
                .forEach((name, courier) -> courier.retry()
                        .ifPresent(retry -> findings.add(
                                finding(name, "actions wait, after try " + retry.attempts() + ": " + retry.error()))));
        return findings;
    }

    @Override
    public void close() {
        couriers.close();
    }

    private Map<String, Object> describe(Firing firing) {
        Map<String, Object> view = firing.action().firing();
        if (firing.dropped().isPresent()) {
            return Json.with(
                    view, "status", "dropped", "error", firing.dropped().get());
        }
        return retryOf(firing.action())
                .map(retry ->
                        Json.with(view, "status", "failing", "attempts", retry.attempts(), "error", retry.error()))
                .orElseGet(() -> Json.with(view, "status", queues.holds(firing.action()) ? "waiting" : "delivered"));
    }

    /** Present while the action waits in a channel that fails. */
    private Optional<Retry> retryOf(Action action) {
        return couriers.of(action.channel()).flatMap(Courier::retry).filter(retry -> queues.holds(action));
    }

    private static Finding finding(String channel, String message) {
        return new Finding("channel/" + channel, Level.DEGRADED, message);
    }
}
