package org.fovea.live.internal.run;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.model.Times;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.RunawayException;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.live.internal.output.StoredOutput;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.shared.Flow;
import org.fovea.live.internal.shared.LiveSettings;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a processing thread at work: across swaps of managers, failures, and templates that hang. Any thread. */
public final class Supervisor {
    /** How often {@link #tick} is to be called. Hangs are timed in ticks, so a pause of the whole process is none. */
    public static final Duration TICK = Duration.ofMillis(50);

    private static final Logger LOG = LoggerFactory.getLogger(Supervisor.class);
    private static final Duration STOP_WAIT = Duration.ofSeconds(30);
    private static final int STRIKES = 3;
    private static final int LONGEST_PAUSE_TICKS = 200;

    private final Core core;
    private final StoredOutput output;
    private final Mailbox mailbox;
    private final List<Shift> abandoned = new CopyOnWriteArrayList<>();
    private volatile @Nullable Shift shift;
    private volatile boolean started;
    private volatile boolean held;
    private volatile @Nullable Managers managers;
    private Activity.@Nullable Step watched;
    private @Nullable LiveSettings startedWith;
    private long watchedTicks;
    private long pauseTicks;
    private int failures;
    private long toldAtFailure;

    public Supervisor(Core core, StoredOutput output) {
        this.core = core;
        this.output = output;
        this.mailbox = new Mailbox(core.flow());
        stand("the managers are starting");
    }

    public synchronized void attach(Managers present) {
        detach();
        managers = present;
        // Bundles tend to come in bursts, and each would start processing anew.
        pauseTicks = 1;
        core.flow().setObstacle(null);
    }

    /** Returns once processing is saved and no longer uses the managers. */
    public synchronized void detach() {
        Shift ending = shift;
        if (ending != null
                && !ending.stop(
                        Collections.min(List.of(STOP_WAIT, core.settings().hangLimit())))) {
            abandon(
                    ending,
                    new UnavailableException(UnavailableException.Cause.AWAY, "a manager was swapped meanwhile"));
        }
        shift = null;
        managers = null;
        held = false;
        stand("a manager is away; events are stored, and processing goes on when it is back");
    }

    public synchronized void tick() {
        abandoned.removeIf(old -> !old.isAlive());
        Managers present = managers;
        Shift current = shift;
        // A setting may have been what held it.
        held &= core.settings().equals(startedWith);
        if (present == null || held) {
            return;
        }
        if (current == null) {
            if (pauseTicks-- <= 0) {
                startedWith = core.settings();
                current = new Shift(core, present, output, mailbox);
                shift = current;
                current.start();
            }
        } else if (current.isAlive()) {
            started |= current.hasRecovered();
            watch(current, present);
        } else {
            shift = null;
            ended(Objects.requireNonNull(current.failure()), present);
        }
    }

    private void watch(Shift current, Managers present) {
        Activity.Step step = current.step();
        watchedTicks = step.equals(watched) && !current.isWaiting() ? watchedTicks + 1 : 0;
        watched = step;
        String template = step.template();
        Duration limit = core.settings().hangLimit();
        if (template == null || TICK.multipliedBy(watchedTicks).compareTo(limit) < 0) {
            return;
        }
        String reason = "its code ran for " + Times.format(limit.toMillis()) + " s without returning";
        String activating = current.activating();
        boolean inCommand = current.isInCommand();
        String program = Activity.program(template);
        abandon(
                current,
                program == null
                        ? new InputException(SourcePosition.of(template), "template-hangs", "in phase 0, " + reason)
                        : new InputException(SourcePosition.of(program), "program-hangs", reason));
        shift = null;
        LOG.error("{} hangs: {}", template, reason);
        if (activating != null) {
            new Eviction(core, output, present.format()).quarantineWaiting(activating, reason);
        } else if (!inCommand) {
            new Eviction(core, output, present.format()).quarantine(template, reason);
        }
    }

    private void abandon(Shift hung, RuntimeException reason) {
        hung.abandon(reason);
        abandoned.add(hung);
        // A transaction that it had begun is over once this one has had its turn.
        core.database().write(sql -> {});
    }

    private void ended(Shift.Failure failure, Managers present) {
        Throwable thrown = failure.thrown();
        if (thrown instanceof HeldException) {
            held = true;
            started |= core.board().streams() != null;
            stand(String.valueOf(thrown.getMessage()));
            return;
        }
        if (quarantineAtOnce(thrown, present)) {
            return;
        }
        failures = core.flow().told() == toldAtFailure ? failures + 1 : 1;
        toldAtFailure = core.flow().told();
        pauseTicks = Math.min(1L << Math.min(failures, Byte.SIZE), LONGEST_PAUSE_TICKS);
        if (thrown instanceof UnavailableException refusal) {
            LOG.warn("processing stopped, and will start again: {}", refusal.getMessage());
            // Events can be stored while another process is away.
            started |= refusal.why() == UnavailableException.Cause.AWAY
                    && core.board().streams() != null;
            core.flow().setObstacle(new Flow.Obstacle(refusal.why(), String.valueOf(refusal.getMessage())));
            return;
        }
        LOG.error("processing failed, and will start again", thrown);
        stand("processing failed, and is starting again: " + thrown);
        if (failures < STRIKES) {
            return;
        }
        String reason = "it brought processing down " + STRIKES + " times with " + thrown;
        if (failure.activating() != null) {
            new Eviction(core, output, present.format()).quarantineWaiting(failure.activating(), reason);
            failures = 0;
        } else if (failure.template() != null) {
            new Eviction(core, output, present.format()).quarantine(failure.template(), reason);
            failures = 0;
        }
    }

    /** False unless it is a failure that trying again would only repeat. */
    private boolean quarantineAtOnce(Throwable thrown, Managers present) {
        if (thrown instanceof RunawayException runaway) {
            LOG.error(runaway.getMessage());
            new Eviction(core, output, present.format()).quarantine(runaway.template(), runaway.reason());
            return true;
        }
        if (thrown instanceof UnsavableException unsavable && isRunning(unsavable.program())) {
            LOG.error("{} is quarantined", unsavable.program(), thrown);
            new Eviction(core, output, present.format())
                    .quarantineProgram(unsavable.program(), String.valueOf(thrown.getMessage()));
            return true;
        }
        return false;
    }

    private boolean isRunning(String program) {
        return core.board().setup().runningPrograms().stream()
                .anyMatch(version -> version.name().equals(program));
    }

    private void stand(String why) {
        core.flow().setObstacle(new Flow.Obstacle(UnavailableException.Cause.AWAY, why));
    }

    /** Empty unless processing is held, when no session could do it. */
    synchronized Optional<Boolean> whileHeld(Predicate<Eviction> removal) {
        if (!held || managers == null) {
            return Optional.empty();
        }
        boolean removed = removal.test(new Eviction(core, output, managers.format()));
        held = !removed;
        return Optional.of(removed);
    }

    void activateWaiting() {
        mailbox.atOnce(this::activateWaiting);
    }

    /** On the processing thread. A shift that is being stopped leaves this to the next. */
    boolean activateWaiting(Session session) {
        Shift current = shift;
        return current != null && current.activateWaiting(session);
    }

    /** Throws an UnavailableException while one is away. */
    Managers managers() {
        Managers present = managers;
        if (present == null) {
            throw new UnavailableException(UnavailableException.Cause.AWAY, "a manager is away");
        }
        return present;
    }

    Mailbox mailbox() {
        return mailbox;
    }

    /** Whether it has recovered, or found that it cannot yet. */
    public boolean hasStarted() {
        return started;
    }

    public boolean isHeld() {
        return held;
    }

    /** How many processing threads were given up, and have not ended. */
    public int hungThreads() {
        return (int) abandoned.stream().filter(Shift::isAlive).count();
    }
}
