package org.fovea.live.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.live.internal.format.Setup;
import org.fovea.live.internal.format.Snapshot;
import org.fovea.live.internal.format.SnapshotFormat;
import org.fovea.live.internal.output.StoredOutput;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.store.ActionTable;
import org.fovea.live.internal.store.Sql;
import org.fovea.live.internal.store.StateTable;
import org.jspecify.annotations.Nullable;

/**
 * Processing on one set of managers, tied to the store. One thread.
 *
 * <p>Output is a function of the snapshot and the journal, and is stored together with the watermark that it reaches.
 * So recovery repeats the work from the snapshot to that watermark in silence, and nothing is lost or told twice.
 * Every other change is stored together with a new snapshot, and never needs repeating.
 */
final class Session implements AutoCloseable {
    private final Core core;
    private final Managers managers;
    private final StoredOutput output;
    private final Activity activity;
    private final Runnable requireInCharge;
    private final List<Output> untold = new ArrayList<>();
    private long told;
    private Setup setup;
    private Stage stage;

    /**
     * Resumes from the store. Throws a HeldException if a template cannot run on these managers.
     *
     * @param requireInCharge throws once another thread has taken over
     */
    Session(Core core, Managers managers, StoredOutput output, Activity activity, Runnable requireInCharge) {
        this.core = core;
        this.managers = managers;
        this.output = output;
        this.activity = activity;
        this.requireInCharge = requireInCharge;
        this.told = core.database().read(StateTable::told);
        this.setup = core.database().read(StateTable::setup);
        Snapshot snapshot = core.database()
                .read(StateTable::snapshot)
                .orElseGet(() ->
                        Stage.snapshot(ProcessingState.EMPTY, core.settings().processing()));
        core.board().saved(setup, snapshot);
        try {
            this.stage = open(snapshot, compilerFor(core.database().read(sql -> StateTable.knowledge(sql, setup))));
        } catch (InputException e) {
            throw new HeldException(e);
        }
    }

    private Stage open(Snapshot snapshot, Compiler compiler) {
        requireInCharge.run();
        return new Stage(core, managers, compiler, setup, snapshot, activity);
    }

    Compiler compilerFor(List<Document> knowledge) {
        return new Compiler(
                managers, managers.knowledge().read(knowledge), core.settings().engine());
    }

    /** Runs a template's phase 0 apart from the rest. Throws an InputException if that fails. */
    void tryOut(ScenarioTemplate template) {
        try (LiveProcessing trial = managers.processing()
                .resume(
                        ProcessingState.EMPTY,
                        Map.of(),
                        template.knowledge().streams(),
                        core.settings().processing(),
                        new Stopwatch(System::nanoTime),
                        activity)) {
            trial.deploy(template.name(), template);
        }
    }

    Core core() {
        return core;
    }

    Setup setup() {
        return setup;
    }

    Compiler compiler() {
        return stage.compiler();
    }

    LiveProcessing processing() {
        return stage.processing();
    }

    /** Takes the output of a change, to be stored with it. */
    ResultReceiver receiver() {
        return untold::add;
    }

    long watermark() {
        return stage.feeder().watermark();
    }

    /** Whether it is still repeating work whose output is stored. */
    boolean isRecovering() {
        return watermark() < told;
    }

    boolean hasWork() {
        return stage.feeder().hasWork();
    }

    int untold() {
        return untold.size();
    }

    /** Returns how many events it fed. */
    int step() {
        return isRecovering()
                ? stage.feeder().step(told, repeated -> {})
                : stage.feeder().step(Long.MAX_VALUE, untold::add);
    }

    /** Stores the output so far. Without any, there is nothing that recovery could tell twice. */
    void tell() {
        if (untold.isEmpty()) {
            requireInCharge.run();
            announce();
        } else {
            store(sql -> {});
        }
    }

    void save() {
        save(setup, List.of(), null);
    }

    /** Stores a change, the documents that it brings, and a snapshot that includes it. */
    void save(Setup changed, List<Document> documents, ActionTable.@Nullable Draft action) {
        save(changed, Stage.snapshot(processing().snapshot(), stage.settings()), documents, action);
        stage.announce(setup);
    }

    /** Stores a state, and goes on from it with the present settings and a compiler's knowledge. */
    void restart(
            Setup changed,
            ProcessingState state,
            Compiler compiler,
            List<Document> documents,
            ActionTable.@Nullable Draft action) {
        Snapshot snapshot = Stage.snapshot(state, core.settings().processing());
        save(changed, snapshot, documents, action);
        stage.close();
        try {
            stage = open(snapshot, compiler);
        } catch (InputException e) {
            throw new HeldException(e);
        }
    }

    /** Whether the settings have changed since it was resumed. */
    boolean isOutdated() {
        return !stage.settings().equals(core.settings().processing())
                || !compiler().engine().equals(core.settings().engine());
    }

    void update() {
        restart(
                setup,
                processing().snapshot(),
                new Compiler(managers, compiler().knowledge(), core.settings().engine()),
                List.of(),
                null);
    }

    private void save(Setup changed, Snapshot snapshot, List<Document> documents, ActionTable.@Nullable Draft action) {
        Setup trimmed = changed.trimmedTo(snapshot.state());
        byte[] bytes = SnapshotFormat.write(snapshot);
        store(sql -> {
            documents.forEach(document -> StateTable.add(sql, document));
            StateTable.save(sql, bytes, trimmed);
            if (action != null) {
                ActionTable.add(sql, action, core.clock().instant(), watermark());
            }
        });
        setup = trimmed;
        compiler().keepOnly(snapshot.state().versions());
        core.board().saved(setup, snapshot);
        core.tally().tookSnapshot();
    }

    private void store(Consumer<Sql> alongside) {
        long reached = Math.max(told, watermark());
        output.append(untold, managers.format(), sql -> {
            // Within the transaction, so that it cannot slip in after its successor's first.
            requireInCharge.run();
            StateTable.setTold(sql, reached);
            alongside.accept(sql);
        });
        untold.clear();
        told = reached;
        announce();
    }

    private void announce() {
        stage.count(core.tally());
        core.flow().told(Math.max(core.flow().told(), watermark()));
    }

    @Override
    public void close() {
        stage.close();
    }
}
