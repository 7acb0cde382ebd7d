package org.fovea.live.internal.run;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Programs;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.live.internal.format.Message;
import org.fovea.live.internal.format.ProgramFormat;
import org.fovea.live.internal.format.ProgramSlot;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.shared.Flow;
import org.fovea.live.internal.store.ActionTable;
import org.fovea.support.Bay;
import org.jspecify.annotations.Nullable;

/** Hands changes, messages and queries to the processing thread. Checks and trials run beside it. */
public final class LivePrograms implements Programs, AutoCloseable {
    private static final int LONGEST_SUMMARY = 2_000;

    private final Core core;
    private final Supervisor supervisor;
    private final Mailbox mailbox;
    private final long memory = Runtime.getRuntime().maxMemory() / 4;
    private final Bay checks = new Bay("check", 2, Duration.ofSeconds(15), memory);
    private final Bay trials = new Bay("trial", 1, Duration.ofMinutes(1), memory);

    public LivePrograms(Core core, Supervisor supervisor) {
        this.core = core;
        this.supervisor = supervisor;
        this.mailbox = supervisor.mailbox();
    }

    @Override
    public Deployed put(ProgramSource source, String who) {
        LiveDeployments.requireName(source.document().name());
        return mailbox.afterBacklog(session -> {
            new ProgramChanges(session).put(source, who);
            return find(source.document().name()).orElseThrow();
        });
    }

    @Override
    public boolean remove(String name, String who) {
        return supervisor
                .whileHeld(eviction -> eviction.removeProgram(name, who))
                .orElseGet(() -> mailbox.afterBacklog(session -> new ProgramChanges(session).remove(name, who)));
    }

    @Override
    public List<Deployed> list() {
        return core.board().setup().programs().values().stream()
                .map(this::describe)
                .toList();
    }

    @Override
    public Optional<Deployed> find(String name) {
        return slot(name).map(this::describe);
    }

    @Override
    public Optional<ProgramSource> source(String name) {
        return slot(name).map(slot -> StoredPrograms.source(core, slot.wanted()));
    }

    private Optional<ProgramSlot> slot(String name) {
        return Optional.ofNullable(core.board().setup().programs().get(name));
    }

    private Deployed describe(ProgramSlot slot) {
        Flow.Obstacle obstacle =
                supervisor.isHeld() && slot.running() != null ? core.flow().obstacle() : null;
        String version = slot.wanted().id();
        return new Deployed(
                slot.name(),
                slot.wanted().kind(),
                obstacle == null ? slot.status() : Deployments.Status.WAITING,
                obstacle == null ? slot.reason() : obstacle.message(),
                version,
                slot.running() == null ? null : slot.running().id(),
                slot.since(),
                slot.wanted().parameters(),
                core.board().warnings(version));
    }

    @Override
    public @Nullable Object tell(
            String name, Map<String, @Nullable Object> message, @Nullable String summary, String who) {
        // By way of its bytes, so that the program gets the very types that recovery would give it.
        Map<String, @Nullable Object> content = ProgramFormat.message(
                        ProgramFormat.write(new Message(name, 0, who, message)))
                .content();
        ActionTable.Draft action = summary == null
                ? null
                : new ActionTable.Draft(
                        who, "message", name, summary.substring(0, Math.min(summary.length(), LONGEST_SUMMARY)));
        return mailbox.afterBacklog(session ->
                        Optional.ofNullable(session.pass(new Message(name, session.watermark(), who, content), action)))
                .orElse(null);
    }

    @Override
    public @Nullable Object ask(String name, Map<String, @Nullable Object> query) {
        return mailbox.afterBacklog(session ->
                        Optional.ofNullable(session.processing().programs().ask(name, query)))
                .orElse(null);
    }

    @Override
    public List<Diagnostic> check(ProgramSource source) {
        return checks.run(() -> {
            try {
                return rehearse(source).warnings();
            } catch (InputException e) {
                return e.diagnostics();
            }
        });
    }

    @Override
    public Trial trial(ProgramSource source, List<Map<String, @Nullable Object>> messages, TimeFrame span, String who) {
        return trials.run(() -> rehearse(source).over(span, messages, who));
    }

    private Rehearsal rehearse(ProgramSource source) {
        return new Rehearsal(core, core.awaitStreams(), supervisor.managers(), source);
    }

    @Override
    public void close() {
        checks.stopAll();
        trials.stopAll();
    }
}
