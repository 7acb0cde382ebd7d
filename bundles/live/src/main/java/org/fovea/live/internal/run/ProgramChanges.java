package org.fovea.live.internal.run;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.fovea.api.live.Deployments;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.live.internal.format.Parked;
import org.fovea.live.internal.format.ProgramSlot;
import org.fovea.live.internal.store.ActionTable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Deploys and removes programs in a session. */
final class ProgramChanges {
    private static final Logger LOG = LoggerFactory.getLogger(ProgramChanges.class);

    private final Session session;

    ProgramChanges(Session session) {
        this.session = session;
    }

    void put(ProgramSource source, String who) {
        String name = source.document().name();
        ProgramSlot before = session.setup().programs().get(name);
        if (before != null && before.wanted().kind() != source.kind()) {
            throw new InputException(Diagnostic.error(
                            SourcePosition.of(name),
                            "duplicate-program",
                            "this name is taken under " + before.wanted().kind().collection())
                    .suggest("all kinds of program share one set of names, so give each its own"));
        }
        ProgramSlot slot = attempt(source);
        if (!slot.equals(before)) {
            session.save(
                    session.setup().with(slot),
                    List.of(source.document()),
                    new ActionTable.Draft(who, "deploy-program", name, describe(slot)));
        }
    }

    /** Starts those that no longer lack anything. Each is announced before its code runs. */
    void activateWaiting(Consumer<String> announce) {
        for (ProgramSlot before : session.setup().programs().values()) {
            if (before.status() == Deployments.Status.WAITING) {
                announce.accept(Activity.ofProgram(before.name()));
                activate(before);
            }
        }
    }

    private void activate(ProgramSlot before) {
        ProgramSlot slot;
        try {
            slot = attempt(StoredPrograms.source(session.core(), before.wanted()));
        } catch (InputException e) {
            // A mistake that its lack had hidden. No one is there to be refused, so its status tells.
            slot = before.wanting(before.wanted(), Deployments.Status.WAITING, "it cannot start: " + e.summary());
        }
        if (!slot.equals(before)) {
            session.save(
                    session.setup().with(slot),
                    List.of(),
                    slot.status() == Deployments.Status.ACTIVE
                            ? new ActionTable.Draft(TemplateChanges.RUNTIME, "activate", slot.name(), describe(slot))
                            : null);
        }
    }

    /** Starts a version or makes it wait. Throws an InputException if it is faulty. */
    private ProgramSlot attempt(ProgramSource source) {
        ProgramSlot.Version version = ProgramSlot.Version.of(source);
        ProgramSlot slot = session.setup().slotFor(version);
        CompiledProgram program;
        try {
            program = session.compiler().compile(source);
        } catch (InputException e) {
            return slot.wanting(version, Deployments.Status.WAITING, Compiler.lackOfProgram(e));
        }
        return version.equals(slot.running())
                ? slot.wanting(version, Deployments.Status.ACTIVE, null)
                : start(slot, version, program.withLive(true));
    }

    private ProgramSlot start(ProgramSlot slot, ProgramSlot.Version version, CompiledProgram program) {
        Parked parked = StoredPrograms.parked(session.core(), slot);
        session.processing().programs().deploy(version.id(), program, parked.state(), session.receiver());
        parked.messages().forEach(session::tellAgain);
        session.compiler().keep(version.id(), program);
        LOG.info("{} is active, in version {}", slot.name(), version.id());
        long watermark = session.watermark();
        return slot.started(
                version,
                watermark == ProcessingState.NOT_STARTED ? null : watermark,
                CompiledProgram.demand(List.of(program)));
    }

    boolean remove(String name, String who) {
        ProgramSlot slot = session.setup().programs().get(name);
        if (slot == null) {
            return false;
        }
        if (session.unsavedMessages() > 0) {
            // Into the state, since a successor with another text might refuse them.
            session.save();
        }
        Optional<Document> leaves = StoredPrograms.leaves(session.core(), slot);
        session.processing().programs().remove(name);
        session.save(
                session.setup().without(slot, leaves),
                leaves.stream().toList(),
                new ActionTable.Draft(who, "remove-program", name, ""));
        return true;
    }

    private static String describe(ProgramSlot slot) {
        return "version " + slot.wanted().id() + (slot.reason() == null ? "" : "; " + slot.reason());
    }
}
