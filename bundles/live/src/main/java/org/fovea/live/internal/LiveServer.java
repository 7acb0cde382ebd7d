package org.fovea.live.internal;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.fovea.api.live.Archives;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Ledger;
import org.fovea.api.live.ModelLog;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Operations;
import org.fovea.api.live.OutputCopies;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.Programs;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.live.UnavailableException;
import org.fovea.live.internal.intake.LiveIntake;
import org.fovea.live.internal.output.CopiedOutput;
import org.fovea.live.internal.output.Deliveries;
import org.fovea.live.internal.output.StoredOutput;
import org.fovea.live.internal.run.JournalEvents;
import org.fovea.live.internal.run.LiveDeployments;
import org.fovea.live.internal.run.LiveModels;
import org.fovea.live.internal.run.LiveOperations;
import org.fovea.live.internal.run.LivePrograms;
import org.fovea.live.internal.run.Managers;
import org.fovea.live.internal.run.Supervisor;
import org.fovea.live.internal.shared.Board;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.shared.Flow;
import org.fovea.live.internal.shared.LiveSettings;
import org.fovea.live.internal.shared.Tally;
import org.fovea.live.internal.store.Database;
import org.fovea.live.internal.store.Housekeeping;
import org.fovea.live.internal.store.Journal;
import org.fovea.live.internal.store.StateTable;
import org.fovea.live.internal.store.StoredLedger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The live runtime on one home, without OSGi. Processing runs while managers are attached. */
public final class LiveServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LiveServer.class);
    private static final Duration CLOCK_TICK = Duration.ofMillis(200);
    private static final Duration HOUSEKEEPING = Duration.ofSeconds(10);
    private static final Duration STOP_WAIT = Duration.ofSeconds(10);

    private final AtomicReference<LiveSettings> settings = new AtomicReference<>();
    private final Core core;
    private final LiveIntake intake;
    private final StoredOutput output;
    private final Deliveries deliveries;
    private final Supervisor supervisor;
    private final LiveMonitor monitor;
    private final LivePrograms programs;
    private final LiveModels models;
    private final ScheduledExecutorService timers = Executors.newScheduledThreadPool(3, task -> {
        Thread thread = new Thread(task, "fovea-timer");
        thread.setDaemon(true);
        thread.setContextClassLoader(LiveServer.class.getClassLoader());
        return thread;
    });

    /** Throws an InputException if the home holds a store that cannot be opened. */
    public LiveServer(Path home, Map<String, ?> properties, Clock clock) {
        settings.set(LiveSettings.of(properties));
        Supplier<LiveSettings> current = () -> Objects.requireNonNull(settings.get());
        Database database = new Database(home.resolve(Archives.STORE));
        Flow flow = new Flow(database.read(Journal::end), database.read(StateTable::told), current);
        core = new Core(database, current, clock, flow, new Board(database.read(StateTable::setup)), new Tally());
        intake = new LiveIntake(core);
        output = new StoredOutput(core);
        deliveries = new Deliveries(output);
        supervisor = new Supervisor(core, output);
        programs = new LivePrograms(core, supervisor);
        models = new LiveModels(core, supervisor);
        monitor = new LiveMonitor(core, intake, supervisor, deliveries);
        every(Supervisor.TICK, supervisor::tick);
        every(CLOCK_TICK, this::followClock);
        every(HOUSEKEEPING, this::keepHouse);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Each chore reports its own failures, and all end with the pool.
    private void every(Duration pause, Runnable chore) {
        Runnable guarded = () -> {
            try {
                chore.run();
            } catch (UnavailableException e) {
                LOG.debug("a chore must wait: {}", e.getMessage());
            } catch (RuntimeException | Error e) {
                LOG.error("a chore failed", e);
            }
        };
        timers.scheduleWithFixedDelay(guarded, pause.toMillis(), pause.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** While the runtime is still starting, no source can be heard, so none is idle. */
    void followClock() {
        if (supervisor.hasStarted()) {
            intake.tick();
        }
    }

    /** A mistyped retention must not cost the history, so nothing is freed while a setting is wrong. */
    void keepHouse() {
        if (core.settings().problems().isEmpty()) {
            Housekeeping.run(
                    core.database(),
                    core.clock().instant().minus(core.settings().retention()),
                    core.board().neededFrom(),
                    deliveries.deliveredUpTo());
        }
    }

    public void configure(Map<String, ?> properties) {
        settings.set(LiveSettings.of(properties));
    }

    public void attach(Managers managers) {
        supervisor.attach(managers);
    }

    public void detach() {
        supervisor.detach();
    }

    public Deliveries deliveries() {
        return deliveries;
    }

    public Intake intake() {
        return intake;
    }

    public OutputStore output() {
        return output;
    }

    public Deployments deployments() {
        return new LiveDeployments(core, supervisor);
    }

    public Programs programs() {
        return programs;
    }

    public ModelLog models() {
        return models;
    }

    public Operations operations() {
        return new LiveOperations(core, supervisor);
    }

    public StoredEvents storedEvents() {
        return new JournalEvents(core);
    }

    public Ledger ledger() {
        return new StoredLedger(core.database());
    }

    public OutputCopies copies() {
        return new CopiedOutput(core, output);
    }

    public Monitor monitor() {
        return monitor;
    }

    public HealthCheck health() {
        return monitor;
    }

    @Override
    public void close() {
        timers.shutdown();
        programs.close();
        try {
            supervisor.detach();
            deliveries.close();
        } finally {
            core.flow().close();
            core.database().close();
            output.close();
        }
        try {
            if (!timers.awaitTermination(STOP_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                LOG.warn("a chore is still running");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
