package org.fovea.live.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.functions.ModelTimeline;
import org.fovea.api.live.ModelLog;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.live.internal.format.Setup;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.store.ActionTable;
import org.fovea.live.internal.store.ModelTable;
import org.fovea.live.internal.store.Sql;
import org.fovea.live.internal.store.StateTable;

/** Switches models between two steps of processing, so that every event meets exactly one version. */
public final class LiveModels implements ModelLog {
    /** Every version within the retention is held in memory, as a file and as a model. */
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 8;

    private final Core core;
    private final Supervisor supervisor;
    private volatile List<ModelChange> changes;

    public LiveModels(Core core, Supervisor supervisor) {
        this.core = core;
        this.supervisor = supervisor;
        this.changes = core.database().read(sql -> ModelTable.read(sql, List.of()));
    }

    /** Throws a HeldException if what runs may need a version that cannot be read, since results would differ without it. */
    static void load(Core core, ModelTimeline timeline, Setup setup) {
        timeline.replace(core.database().read(sql -> ModelTable.read(sql, timeline.changes())));
        core.board().setModels(timeline.newest());
        try {
            timeline.readDeployed();
        } catch (InputException e) {
            if (!setup.versions().isEmpty() || !setup.programs().isEmpty()) {
                throw new HeldException("a model can be read again, or is withdrawn", e);
            }
        }
    }

    @Override
    public List<ModelChange> changes() {
        return changes;
    }

    @Override
    public long now() {
        return core.flow().told();
    }

    @Override
    public List<ModelChange> change(Function<List<ModelChange>, List<Edit>> decision, String who) {
        List<ModelChange> made = new ArrayList<>();
        Optional<Boolean> whileHeld = supervisor.whileHeld(unused -> {
            List<Edit> edits = decision.apply(changes);
            long watermark = core.database().read(StateTable::told);
            core.database().write(sql -> record(sql, edits, watermark, who));
            refresh();
            return made.addAll(at(watermark, edits));
        });
        if (whileHeld.isEmpty()) {
            made.addAll(supervisor.mailbox().afterBacklog(session -> apply(session, decision.apply(changes), who)));
        }
        return List.copyOf(made);
    }

    private List<ModelChange> apply(Session session, List<Edit> edits, String who) {
        if (edits.isEmpty()) {
            return List.of();
        }
        long watermark = session.watermark();
        List<ModelChange> made = at(watermark, edits);
        ModelTimeline timeline = session.models();
        List<ModelChange> before = timeline.changes();
        try {
            timeline.replace(Stream.concat(changes.stream(), made.stream()).toList());
            if (edits.stream().anyMatch(edit -> edit.file() != null)) {
                requireRoom(timeline.changes(), edits.get(0).name());
            }
            session.compiler().compiled().values().forEach(template -> requireFit(template, watermark));
            session.saveAndThen(sql -> record(sql, edits, watermark, who));
        } catch (RuntimeException e) {
            timeline.replace(before);
            throw e;
        }
        refresh();
        timeline.replace(changes);
        core.board().setModels(timeline.newest());
        supervisor.activateWaiting(session);
        return made;
    }

    /** A name that all its versions had left can come back with other features, and a table can lose its cache. */
    private static void requireFit(ScenarioTemplate template, long watermark) {
        template.functions()
                .requireModels(
                        template.models().stream()
                                .filter(use -> template.functions().findModel(use.name(), watermark) != null)
                                .toList(),
                        watermark);
    }

    private static void requireRoom(List<ModelChange> all, String name) {
        long bytes = all.stream()
                .flatMap(change -> Stream.ofNullable(change.file()))
                .mapToLong(file -> file.content().length)
                .sum();
        if (bytes > MOST_BYTES) {
            throw new InputException(Diagnostic.error(
                            SourcePosition.of(name),
                            "too-large",
                            "all versions of models and tables together may have " + (MOST_BYTES >> 20) + " MB")
                    .suggest("give the server more memory, or shorten its retention"));
        }
    }

    private static List<ModelChange> at(long watermark, List<Edit> edits) {
        long time = watermark == ProcessingState.NOT_STARTED ? ModelChange.ALWAYS : watermark;
        return edits.stream()
                .map(edit -> new ModelChange(time, edit.name(), edit.version(), edit.file()))
                .toList();
    }

    private void record(Sql sql, List<Edit> edits, long watermark, String who) {
        at(watermark, edits).forEach(change -> ModelTable.add(sql, change));
        for (Edit edit : edits) {
            ActionTable.Draft action =
                    new ActionTable.Draft(who, edit.action(), edit.name(), "version " + edit.version());
            ActionTable.add(sql, action, core.clock().instant(), watermark);
        }
    }

    private void refresh() {
        changes = core.database().read(sql -> ModelTable.read(sql, changes));
    }

    @Override
    public void retry() {
        supervisor.whileHeld(unused -> true);
    }
}
