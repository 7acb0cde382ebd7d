package org.fovea.eml.internal.server;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Accounts.Account;
import org.fovea.api.live.Programs;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.service.ServiceProgram;
import org.fovea.eml.internal.value.Saved;
import org.fovea.eml.internal.xml.Element;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Talks to the program that holds the subscriptions, and tells it the time whenever one of its timers is due. */
final class Subscriptions implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Subscriptions.class);
    private static final String SERVICE = "sensor-event-service";

    /** Events of streams make work due without any request. */
    private static final long LONGEST_WAIT = 500;

    /** Each tick is a flush of the disk. */
    private static final long SHORTEST_WAIT = 20;

    private final Programs programs;
    private final Clock clock;
    private final Supplier<ServiceSettings> settings;
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(Threads.named("fovea-ses-timer"));

    Subscriptions(Programs programs, Clock clock, Supplier<ServiceSettings> settings) {
        this.programs = programs;
        this.clock = clock;
        this.settings = settings;
        timer.execute(this::tick);
    }

    /** The first one deploys the program. It takes a {@code Subscribe}, or a virtual sensor. */
    synchronized void add(String id, String xml, long termination, Account account) {
        if (!exists()) {
            programs.put(ProgramSource.of(ProgramKind.EML, ServiceProgram.document(List.of())), SERVICE);
        }
        ServiceSettings limits = settings.get();
        Map<String, Object> message = about(id, termination, account);
        message.put("xml", xml);
        message.put("zone", limits.zone().getId());
        message.put("limit", limits.limit());
        message.put("accountLimit", account.may(Accounts.Role.ADMINISTRATOR) ? limits.limit() : limits.accountLimit());
        listen(tell("subscribe", message, "subscribe " + id, account.name()));
    }

    /** Renews, pauses, resumes or unsubscribes. Only renewing uses the termination time. */
    synchronized void manage(String action, String id, long termination, Account account) {
        if (!exists()) {
            throw new InputException(
                    SourcePosition.of("request"),
                    "unknown-subscription",
                    "there is no subscription " + Element.quote(id));
        }
        listen(tell(action, about(id, termination, account), action + " " + id, account.name()));
    }

    private static Map<String, Object> about(String id, long termination, Account account) {
        Map<String, Object> message = new TreeMap<>();
        message.put("id", id);
        message.put("termination", termination);
        message.put("owner", account.name());
        message.put("ownerId", account.id());
        message.put("administrator", account.may(Accounts.Role.ADMINISTRATOR));
        return message;
    }

    void notify(String xml, @Nullable String key, Account account) {
        if (exists()) {
            tell(
                    "notify",
                    key == null ? Map.of("xml", xml) : Map.of("xml", xml, "key", account.id() + "/" + key),
                    null,
                    account.name());
        }
    }

    List<Saved> list() {
        return exists()
                ? Saved.of(programs.ask(ServiceProgram.NAME, Map.of("subscriptions", true)))
                        .parts("subscriptions")
                : List.of();
    }

    Set<String> ids() {
        return list().stream().map(subscription -> subscription.text("id")).collect(Collectors.toSet());
    }

    private boolean exists() {
        return programs.find(ServiceProgram.NAME).isPresent();
    }

    /** Has the program read just the streams that its subscriptions name. */
    private void listen(Saved reply) {
        Document wanted = ServiceProgram.document(reply.texts("streams"));
        if (programs.source(ServiceProgram.NAME)
                .filter(source -> source.document().sha256().equals(wanted.sha256()))
                .isEmpty()) {
            programs.put(ProgramSource.of(ProgramKind.EML, wanted), SERVICE);
        }
    }

    private Saved tell(String action, Map<String, Object> fields, @Nullable String summary, String who) {
        Map<String, @Nullable Object> message = new TreeMap<>(fields);
        message.put("action", action);
        message.put("at", clock.millis());
        return Saved.of(programs.tell(ServiceProgram.NAME, message, summary, who));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It catches all that it can throw.
    private void tick() {
        long wait = LONGEST_WAIT;
        try {
            long due = exists()
                    ? Saved.of(programs.ask(ServiceProgram.NAME, Map.of())).number("nextDue")
                    : Long.MAX_VALUE;
            if (due <= clock.millis()) {
                due = tell("tick", Map.of(), null, SERVICE).number("nextDue");
            }
            wait = Math.max(SHORTEST_WAIT, Math.min(LONGEST_WAIT, due - clock.millis()));
        } catch (InputException | UnavailableException e) {
            LOG.debug("The subscriptions' timers wait for the runtime", e);
        } catch (RuntimeException e) {
            LOG.warn("The subscriptions' timers could not be moved", e);
        }
        if (!timer.isShutdown()) {
            timer.schedule(this::tick, wait, TimeUnit.MILLISECONDS);
        }
    }

    @Override
    public void close() {
        Threads.stop(timer);
    }
}
