package org.fovea.live.internal.run;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.fovea.api.live.Deployments;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.results.Output;
import org.fovea.api.results.OutputFormat;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.live.internal.format.ProgramFormat;
import org.fovea.live.internal.format.ProgramSlot;
import org.fovea.live.internal.format.Setup;
import org.fovea.live.internal.format.Snapshot;
import org.fovea.live.internal.format.SnapshotFormat;
import org.fovea.live.internal.output.StoredOutput;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.store.ActionTable;
import org.fovea.live.internal.store.Database;
import org.fovea.live.internal.store.DerivedTable;
import org.fovea.live.internal.store.MessageTable;
import org.fovea.live.internal.store.SituationTable;
import org.fovea.live.internal.store.Sql;
import org.fovea.live.internal.store.StateTable;
import org.jspecify.annotations.Nullable;

/**
 * Takes a template or program that cannot run out of the stored state. Only while no session is in charge. The snapshot may be
 * older than the stored output, so the endings of its situations are worked out from the output.
 */
final class Eviction {
    private final Core core;
    private final StoredOutput output;
    private final OutputFormat format;
    private final Setup setup;

    Eviction(Core core, StoredOutput output, OutputFormat format) {
        this.core = core;
        this.output = output;
        this.format = format;
        this.setup = core.database().read(StateTable::setup);
    }

    /** For one whose code hangs or keeps bringing processing down, by the name that the watchdog knows. */
    void quarantine(String template, String reason) {
        String program = Activity.program(template);
        if (program != null) {
            quarantineProgram(program, reason);
            return;
        }
        Setup changed = setup;
        for (Setup.Slot slot : setup.slots().values()) {
            if (template.equals(slot.template()) && slot.running() != null) {
                changed = changed.with(slot.stopped(Deployments.Status.QUARANTINED, reason));
            }
        }
        store(
                changed,
                template,
                Output.Result.Type.FAILED,
                "its template was quarantined: " + reason,
                verdict(template, reason));
    }

    /** For a waiting version that hangs as it starts. The version before it runs on. */
    void quarantineWaiting(String name, String reason) {
        ProgramSlot program = setup.programs().get(Objects.requireNonNullElse(Activity.program(name), ""));
        if (program != null) {
            store(
                    setup.with(program.wanting(program.wanted(), Deployments.Status.QUARANTINED, reason)),
                    null,
                    Output.Result.Type.FAILED,
                    reason,
                    verdict(program.name(), reason));
            return;
        }
        Setup.Slot slot = Objects.requireNonNull(setup.slots().get(name));
        Setup.Slot barred = new Setup.Slot(
                name,
                slot.wanted(),
                Deployments.Status.QUARANTINED,
                reason,
                slot.template(),
                slot.running(),
                slot.since());
        store(setup.with(barred), null, Output.Result.Type.FAILED, reason, verdict(name, reason));
    }

    boolean remove(String name, boolean endSituations, String who) {
        Setup.Slot slot = setup.slots().get(name);
        if (slot == null) {
            return false;
        }
        String template = setup.templateOf(slot);
        if (template != null
                && !endSituations
                && core.database().read(SituationTable::countLive).containsKey(template)) {
            throw new InputException(Diagnostic.error(
                            SourcePosition.of(name),
                            "cannot-finish",
                            "its live situations cannot run to their end while processing waits")
                    .suggest("bring back what is missing, or remove it with its situations"));
        }
        store(
                setup.withoutSlot(name),
                template,
                Output.Result.Type.CLOSED,
                TemplateChanges.removedBy(who),
                new ActionTable.Draft(who, "remove", name, "while processing waited"));
        return true;
    }

    void quarantineProgram(String name, String reason) {
        ProgramSlot slot = Objects.requireNonNull(setup.programs().get(name));
        Document parked = new Document(name, ProgramFormat.write(StoredPrograms.stored(core, slot)));
        storeWithout(
                name, setup.with(slot.quarantined(reason, parked.sha256())), List.of(parked), verdict(name, reason));
    }

    boolean removeProgram(String name, String who) {
        ProgramSlot slot = setup.programs().get(name);
        if (slot != null) {
            Optional<Document> leaves = StoredPrograms.leaves(core, slot);
            storeWithout(
                    name,
                    setup.without(slot, leaves),
                    leaves.stream().toList(),
                    new ActionTable.Draft(who, "remove-program", name, "while processing waited"));
        }
        return slot != null;
    }

    private void storeWithout(String program, Setup changed, List<Document> documents, ActionTable.Draft action) {
        String writer = Activity.ofProgram(program);
        Snapshot before = snapshot();
        ProcessingState state =
                before.state().withoutProgram(program, core.database().read(sql -> DerivedTable.read(sql, writer)));
        save(new Snapshot(state, before.history(), before.budgets()), changed, List.of(), action, sql -> {
            documents.forEach(document -> StateTable.add(sql, document));
            DerivedTable.remove(sql, writer);
            MessageTable.remove(sql, program);
        });
    }

    private Snapshot snapshot() {
        return core.database().read(StateTable::snapshot).orElseThrow();
    }

    private static ActionTable.Draft verdict(String subject, String reason) {
        return new ActionTable.Draft(TemplateChanges.RUNTIME, "quarantine", subject, reason);
    }

    private void store(
            Setup changed,
            @Nullable String template,
            Output.Result.Type ending,
            String reason,
            ActionTable.Draft action) {
        Database database = core.database();
        Snapshot before = snapshot();
        Snapshot snapshot = template == null
                ? before
                : new Snapshot(
                        before.state()
                                .without(
                                        template,
                                        database.read(sql -> SituationTable.started(sql, template)),
                                        database.read(sql -> DerivedTable.read(sql, template))),
                        before.history(),
                        before.budgets());
        List<Output.Result> endings = template == null
                ? List.of()
                : database.read(sql -> SituationTable.endings(sql, template, ending, reason));
        save(snapshot, changed, endings, action, sql -> {
            if (template != null) {
                DerivedTable.remove(sql, template);
            }
        });
    }

    private void save(
            Snapshot snapshot,
            Setup changed,
            List<Output.Result> endings,
            ActionTable.Draft action,
            Consumer<Sql> alongside) {
        Setup trimmed = changed.trimmedTo(snapshot.state());
        byte[] bytes = SnapshotFormat.write(snapshot);
        output.append(endings, format, sql -> {
            alongside.accept(sql);
            StateTable.save(sql, bytes, trimmed);
            ActionTable.add(sql, action, core.clock().instant(), core.flow().told());
        });
        core.board().saved(trimmed, snapshot);
    }
}
