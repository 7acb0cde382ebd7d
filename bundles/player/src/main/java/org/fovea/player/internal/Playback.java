package org.fovea.player.internal;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.fovea.api.events.EventBatch;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Player.Advance;
import org.fovea.api.live.Player.Phase;
import org.fovea.api.live.Player.Request;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.InputException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The work of a play's thread: from where its state says, to the end of the recording. */
final class Playback implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(Playback.class);
    private static final long RETRY_MILLIS = 250;
    private static final int EVENTS_PER_CALL = 10_000;
    private static final int MESSAGES_PER_CALL = 500;

    private final Stage stage;
    private final Controls controls;
    private final Request request;
    private final Intake.Source source;
    private final boolean unattended;
    private final Supplier<Boolean> othersArePlaying;
    private volatile @Nullable InputException refusal;

    /** An {@code unattended} play begins only once the server is ready. */
    Playback(Stage stage, Controls controls, boolean unattended, Supplier<Boolean> othersArePlaying) {
        this.stage = stage;
        this.controls = controls;
        this.request = controls.state().request();
        this.source = new Intake.Source(Stage.CONNECTOR, request.name());
        this.unattended = unattended;
        this.othersArePlaying = othersArePlaying;
    }

    /** The fault in the user's input at which it failed, if it did. */
    @Nullable
    InputException refusal() {
        return refusal;
    }

    @Override
    public void run() {
        try {
            play();
        } catch (InterruptedException | CancellationException e) {
            LOG.debug("{} ends early", source);
        } catch (InputException e) {
            refusal = e;
            LOG.warn("{} cannot be played: {}", source, e.getMessage());
            controls.fail(Objects.requireNonNullElse(e.getMessage(), ""));
        } catch (RuntimeException | LinkageError | VirtualMachineError e) {
            LOG.error("{} failed", source, e);
            controls.fail(e.toString());
        }
        Phase phase = controls.state().phase();
        if (phase == Phase.STOPPED || phase == Phase.FAILED) {
            try {
                stage.intake().endSource(source);
            } catch (UnavailableException e) {
                LOG.info("{} could not be ended, and will become idle: {}", source, e.getMessage());
            }
        }
    }

    private void play() throws InterruptedException {
        if (unattended && controls.state().plan() == null) {
            awaitReadiness();
        }
        Opening opening = new Opening(stage, request, controls::check);
        try (Tape tape = persist(opening::open)) {
            Plan earlier = controls.state().plan();
            Plan plan = earlier == null ? persist(() -> opening.plan(tape)) : earlier;
            opening.requireUnchanged(tape, plan);
            persist(() -> controls.change(state -> state.with(plan)
                    .with(state.phase() == Phase.PAUSED ? Phase.PAUSED : Phase.PLAYING)
                    .noting(opening.omissions(tape))));
            Long last = controls.state().position().last();
            if (last != null) {
                tape.skipThrough(last);
            }
            send(tape, plan);
            finish(plan);
        }
    }

    private void awaitReadiness() throws InterruptedException {
        for (Optional<String> obstacle = persist(stage.obstacle());
                obstacle.isPresent();
                obstacle = persist(stage.obstacle())) {
            controls.waitingFor(obstacle.get());
            controls.rest(RETRY_MILLIS);
        }
    }

    private void send(Tape tape, Plan plan) throws InterruptedException {
        Messages messages = new Messages(source, plan, tape.streams());
        Pace pace = new Pace(plan.began(), plan.first(), request.speed());
        int resumptions = -1;
        Call call = new Call();
        while (tape.hasNext()) {
            EventBatch slot = tape.nextSlot(plan.slot());
            long due = slot.time(slot.size() - 1);
            if (call.isFull() || pace.until(due, now()) > 0) {
                call = submit(call);
            }
            do {
                // Shifted times stay tied to the clock, so such a play catches up after a pause or a restart.
                if (!request.shifted() && resumptions != controls.resumptions()) {
                    resumptions = controls.resumptions();
                    pace = new Pace(now(), slot.time(0), request.speed());
                }
                controls.rest(pace.until(due, now()));
            } while (pace.until(due, now()) > 0);
            call.add(messages.of(slot), slot.size(), due);
        }
        submit(call);
    }

    /** Returns the next call, which is empty. */
    private Call submit(Call call) throws InterruptedException {
        if (call.events == 0) {
            return call;
        }
        long setAside = persist(() -> stage.intake().submit(call.messages)).stream()
                .mapToLong(Intake.Receipt::setAside)
                .sum();
        Position before = controls.state().position();
        controls.reached(new Position(call.last, before.played() + call.events, before.setAside() + setAside));
        return new Call();
    }

    private void finish(Plan plan) throws InterruptedException {
        long end = Objects.requireNonNullElse(controls.state().position().last(), plan.first()) + plan.shift() + 1;
        // An end beyond the clock would make the events of the present late.
        if (end <= now() + 1
                && (request.advance() == Advance.ALWAYS || (request.advance() == Advance.AUTO && isAlone()))) {
            persist(() -> stage.intake().advanceTo(end));
        }
        persist(() -> {
            stage.intake().endSource(source);
            return controls.change(state -> state.with(Phase.DONE));
        });
        LOG.info("{} has been played", source);
    }

    private boolean isAlone() {
        return !othersArePlaying.get()
                && stage.monitor().statistics().sources().stream()
                        .allMatch(other -> other.source().equals(source));
    }

    /** Tries for as long as the runtime says to try again. */
    private <T> T persist(Supplier<T> attempt) throws InterruptedException {
        controls.rest(0);
        while (true) {
            try {
                T outcome = attempt.get();
                controls.waitingFor(null);
                return outcome;
            } catch (UnavailableException e) {
                controls.waitingFor("waiting: " + e.getMessage());
                controls.rest(RETRY_MILLIS);
            }
        }
    }

    private static long now() {
        return Instant.now().toEpochMilli();
    }

    /** The slots that go to the intake together. */
    private static final class Call {
        final List<Intake.Submission> messages = new ArrayList<>();
        int events;
        long last;

        void add(List<Intake.Submission> more, int count, long time) {
            messages.addAll(more);
            events += count;
            last = time;
        }

        boolean isFull() {
            return events >= EVENTS_PER_CALL || messages.size() >= MESSAGES_PER_CALL;
        }
    }
}
