package org.fovea.eml.internal.service;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.fovea.api.program.Input;
import org.fovea.api.program.Operator;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.PlainEvents;
import org.fovea.eml.internal.model.Network;
import org.fovea.eml.internal.observation.ObservationReader;
import org.fovea.eml.internal.program.Bindings;
import org.fovea.eml.internal.program.StreamEvents;
import org.fovea.eml.internal.value.Saved;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.XmlReader;
import org.jspecify.annotations.Nullable;

/**
 * Takes the endpoint's messages. Each has an {@code action} and the time {@code at} which it arrived. Whatever can refuse
 * one is checked before anything changes.
 */
final class ServiceOperator implements Operator {
    private static final int FORMAT = 1;
    private static final int MAX_WAITING = 100_000;
    private static final int MAX_KEYS = 10_000;

    private final Broker broker;
    private final StreamEvents events;
    private final List<Waiting> waiting = new ArrayList<>();
    private final Set<String> keys = new LinkedHashSet<>();

    /** An event of a stream. It comes at a time of the event clock, so it waits for a message to give it one of ours. */
    private record Waiting(List<String> inputs, Event event) {}

    ServiceOperator(Broker broker, StreamEvents events, @Nullable Object state) {
        this.broker = broker;
        this.events = events;
        if (state != null && Saved.of(state).has("subscriptions")) {
            Saved saved = Saved.of(state);
            if (saved.number("format") != FORMAT) {
                throw new InputException(
                        SourcePosition.of(ServiceProgram.NAME),
                        "unknown-format",
                        "the subscriptions were saved by a newer Fovea");
            }
            broker.restore(saved);
            keys.addAll(saved.texts("keys"));
            PlainEvents plain = new PlainEvents();
            saved.parts("waiting")
                    .forEach(each -> waiting.add(new Waiting(
                            each.texts("inputs"), Objects.requireNonNull(plain.restoreWhole(each.get("event"))))));
        }
    }

    @Override
    public void receive(Input input, org.fovea.api.events.Event given) {
        List<String> inputs = new ArrayList<>(broker.streams());
        inputs.removeIf(name -> !Bindings.feeds(name, input, given));
        if (input.equals(Bindings.OBSERVATIONS) && !broker.all().isEmpty()) {
            inputs.add(Network.INPUT);
        }
        if (!inputs.isEmpty()) {
            if (waiting.size() == MAX_WAITING) {
                throw new TemplateException(
                        MAX_WAITING + " events of streams wait for the Sensor Event Service; further ones are dropped");
            }
            waiting.add(new Waiting(List.copyOf(inputs), events.read(given)));
        }
    }

    @Override
    public Object tell(Map<String, @Nullable Object> given, String author) {
        Saved message = new Saved(given);
        long at = Math.max(message.number("at"), broker.now());
        Runnable change = switch (message.text("action")) {
            case "subscribe" -> subscribe(message, author, at);
            case "notify" -> notify(message);
            case "tick" -> () -> {};
            default -> manage(message, at);
        };
        broker.advance(at);
        waiting.forEach(each -> broker.dispatch(each.inputs(), each.event()));
        waiting.clear();
        change.run();
        return Map.of("nextDue", nextDue(), "streams", List.copyOf(broker.streams()));
    }

    private Runnable subscribe(Saved message, String author, long at) {
        List<Subscription> live =
                broker.all().stream().filter(each -> each.termination() > at).toList();
        long own = live.stream().filter(each -> each.belongsTo(message)).count();
        if (live.size() >= message.number("limit") || own >= message.number("accountLimit")) {
            throw refusal(
                    "too-many-subscriptions",
                    live.size() >= message.number("limit")
                            ? "the server has " + live.size()
                                    + " subscriptions, the limit set by subscriptions.limit in org.fovea.ses"
                            : author + " has " + own
                                    + " subscriptions, the limit set by subscriptions.account.limit in org.fovea.ses");
        }
        long size = message.text("xml").length()
                + live.stream()
                        .filter(each -> each.belongsTo(message))
                        .mapToLong(Subscription::size)
                        .sum();
        if (size > Quota.MAX_SIZE && !message.flag("administrator")) {
            throw refusal(
                    "too-many-subscriptions",
                    "the subscriptions of " + author + " may have " + Quota.MAX_SIZE + " characters in all");
        }
        Subscription subscription = broker.compile(message);
        return () -> broker.add(subscription);
    }

    private Runnable notify(Saved message) {
        List<Event> observations =
                ObservationReader.read(XmlReader.read(new SourceFile("request", message.text("xml"))));
        return () -> {
            if (message.has("key") && !keys.add(message.text("key"))) {
                return;
            }
            if (keys.size() > MAX_KEYS) {
                keys.remove(keys.iterator().next());
            }
            observations.forEach(event -> broker.dispatch(List.of(Network.INPUT), event));
        };
    }

    /** Another's subscription is as unknown as one that has ended. */
    private Runnable manage(Saved message, long at) {
        Subscription subscription = broker.find(message.text("id"))
                .filter(found -> found.termination() > at)
                .filter(found -> found.belongsTo(message) || message.flag("administrator"))
                .orElseThrow(() -> refusal(
                        "unknown-subscription", "there is no subscription " + Element.quote(message.text("id"))));
        return switch (message.text("action")) {
            case "renew" -> () -> subscription.renew(message.number("termination"));
            case "pause" -> () -> subscription.pause(true);
            case "resume" -> () -> subscription.pause(false);
            case "unsubscribe" -> () -> broker.remove(subscription);
            default -> throw refusal("unknown-message", "there is no action " + Element.quote(message.text("action")));
        };
    }

    private static InputException refusal(String code, String message) {
        return new InputException(SourcePosition.of("request"), code, message);
    }

    private long nextDue() {
        return waiting.isEmpty() ? broker.nextDue() : 0;
    }

    @Override
    public Object ask(Map<String, @Nullable Object> query) {
        List<Map<String, @Nullable Object>> listed = query.containsKey("subscriptions")
                ? broker.all().stream().map(Subscription::describe).toList()
                : List.of();
        return Map.of("nextDue", nextDue(), "subscriptions", listed);
    }

    @Override
    public Object save() {
        PlainEvents plain = new PlainEvents();
        List<Object> saved = new ArrayList<>();
        waiting.forEach(each ->
                saved.add(new TreeMap<>(Map.of("inputs", each.inputs(), "event", plain.saveWhole(each.event())))));
        Map<String, Object> state = broker.save();
        state.put("format", FORMAT);
        state.put("keys", List.copyOf(keys));
        state.put("waiting", saved);
        return state;
    }
}
