package org.fovea.cluster.internal.indication;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.fovea.api.engine.Workers;
import org.fovea.api.partition.IndicationSplitter;
import org.fovea.api.partition.PartRaised;
import org.fovea.api.partition.SplitPhaseOne;
import org.fovea.cluster.internal.link.Server;
import org.fovea.cluster.internal.link.Watchdog;
import org.fovea.cluster.internal.template.Replica;
import org.fovea.cluster.internal.template.Workshop;

/** One partition of every template that runs. An order takes effect once, however often it comes. */
final class Sessions implements Server.Handler<Order> {
    /** A session of a coordinator that has died is dropped after this. One that was only quiet is restored. */
    private static final Duration IDLE = Duration.ofMinutes(10);

    private final int partition;
    private final Workshop workshop;
    private final IndicationSplitter splitter;
    private final Watchdog watchdog;
    private final Map<String, Session> sessions = new ConcurrentHashMap<>();

    @SuppressWarnings("ArrayRecordComponent") // The report is only sent again.
    private record Session(SplitPhaseOne.Part part, long sequence, byte[] report, long at) {}

    Sessions(int partition, Workshop workshop, IndicationSplitter splitter, Watchdog watchdog) {
        this.partition = partition;
        this.workshop = workshop;
        this.splitter = splitter;
        this.watchdog = watchdog;
    }

    @Override
    public byte[] answer(String coordinator, Order order) {
        drop(session -> System.nanoTime() - session.at() > IDLE.toNanos());
        Session session = sessions.get(order.session());
        if (session != null && order.sequence() <= session.sequence()) {
            // Nobody waits for the answer to an older one.
            return session.report();
        }
        Order.Restoring restoring = order.restoring();
        if (session != null && restoring == null && !order.isEnd() && order.sequence() == session.sequence() + 1) {
            return obey(coordinator, order, session.part());
        }
        if (session != null) {
            sessions.remove(order.session());
            session.part().close();
        }
        return restoring == null
                ? Order.Report.FORMAT.write(Order.Report.LOST)
                : obey(coordinator, order, restore(coordinator, restoring));
    }

    private SplitPhaseOne.Part restore(String coordinator, Order.Restoring restoring) {
        Replica replica = workshop.replica(coordinator, restoring.blueprint());
        SplitPhaseOne.Part part =
                watchdog.run(() -> replica.run(template -> splitter.split(template, restoring.partitions())
                        .open(partition, restoring.state(), restoring.budgets())));
        restoring.history().forEach(step -> advance(coordinator, part, step));
        return part;
    }

    private byte[] obey(String coordinator, Order order, SplitPhaseOne.Part part) {
        Order.Step step = order.step();
        // If the work fails, its windows cannot be trusted.
        sessions.remove(order.session());
        PartRaised raised = step == null ? PartRaised.NOTHING : advance(coordinator, part, step);
        byte[] report =
                Order.Report.FORMAT.write(new Order.Report(false, raised, order.snapshot() ? part.snapshot() : null));
        sessions.put(order.session(), new Session(part, order.sequence(), report, System.nanoTime()));
        return report;
    }

    private PartRaised advance(String coordinator, SplitPhaseOne.Part part, Order.Step step) {
        Replica replica = workshop.replica(coordinator, step.blueprint());
        return watchdog.run(
                () -> replica.run(template -> part.advance(step.events(), step.watermark(), Workers.SINGLE)));
    }

    private void drop(Predicate<Session> unwanted) {
        sessions.forEach((id, session) -> {
            if (unwanted.test(session) && sessions.remove(id) != null) {
                session.part().close();
            }
        });
    }

    void close() {
        drop(session -> true);
    }
}
